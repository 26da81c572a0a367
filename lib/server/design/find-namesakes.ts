import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { named } from "./free-name";

/** The designs whose draft or live version has this name. */
export const findNamesakes = defineUseCase({
  permission: "read",
  input: z.object({ name: z.string() }),
  async run(_actor, { name }) {
    const designs = await db().design.findMany({
      where: named(name),
      select: { slug: true, liveName: true },
      orderBy: { slug: "asc" },
    });
    return ok(designs.map(({ slug, liveName }) => ({ slug, live: liveName === name })));
  },
});
