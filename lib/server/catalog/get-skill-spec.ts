import { z } from "zod";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { findEntry } from "./entries";

export const getSkillSpec = defineUseCase({
  permission: "read",
  input: z.object({ name: z.string() }),
  run: (_actor, { name }) => findEntry(db(), "spec", name),
});
