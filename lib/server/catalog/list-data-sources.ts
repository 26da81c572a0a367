import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { readEntries } from "./entries";

export const listDataSources = defineUseCase({
  permission: "read",
  input: z.object({}),
  run: async () => ok(await readEntries(db(), "source")),
});
