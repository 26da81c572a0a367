import { z } from "zod";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { findDesign } from "./find-design";

/** The design that has this slug, or had it. */
export const locateDesign = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string() }),
  run: (_actor, { slug }) => findDesign(db(), slug),
});
