import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { readCatalog } from "./read-catalog";

export const listCapabilities = defineUseCase({
  permission: "read",
  input: z.object({}),
  run: async () => ok(await readCatalog(db())),
});
