import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";

export interface HistorySource {
  source: string;
  entries: number;
}

/** The uploads that the history is made of. */
export const listHistory = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(): Promise<Result<HistorySource[]>> {
    const groups = await db().historyEntry.groupBy({
      by: ["source"],
      _count: true,
      orderBy: { source: "asc" },
    });
    return ok(groups.map(({ source, _count: entries }) => ({ source, entries })));
  },
});
