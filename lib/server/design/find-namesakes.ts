import { z } from "zod";
import { DESIGN_KINDS } from "@/lib/design/design-kind";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { named } from "./free-name";

/** The designs of one kind whose draft or live version has this name. */
export const findNamesakes = defineUseCase({
  permission: "read",
  input: z.object({ kind: z.enum(DESIGN_KINDS).default("agent"), name: z.string() }),
  async run(_actor, { kind, name }) {
    const designs = await db().design.findMany({
      where: named(kind, name),
      select: { slug: true, liveName: true },
      orderBy: { slug: "asc" },
    });
    return ok(designs.map(({ slug, liveName }) => ({ slug, live: liveName === name })));
  },
});
