import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { readRuleSettings } from "./read-rule-settings";

export const getRuleSettings = defineUseCase({
  permission: "read",
  input: z.object({}),
  run: async () => ok(await readRuleSettings(db())),
});
