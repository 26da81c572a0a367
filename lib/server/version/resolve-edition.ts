import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import { type Db, db } from "../database/client";
import { type Design, findDesign } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { readEdition } from "./read-edition";

/** Turns `live` into a number, so that what is read next is that version whatever is published. */
export const resolveEdition = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string(), edition: z.union([z.enum(["live", "draft"]), z.int32()]) }),
  async run(_actor, { slug, edition: asked }) {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const edition = asked === "live" ? await liveNumber(db(), design.value) : ok(asked);
    if (!edition.ok) return edition;
    const content = await readEdition(db(), design.value, edition.value);
    if (!content.ok) return content;
    return ok({ edition: edition.value, format: content.value.format });
  },
});

async function liveNumber(db: Db, { slug, liveVersionId: id }: Design): Promise<Result<number>> {
  if (!id) return fail("not_found", `${slug} is not published.`, "Publish it, or read its draft.");
  const { number } = await db.version.findUniqueOrThrow({
    where: { id },
    select: { number: true },
  });
  return ok(number);
}
