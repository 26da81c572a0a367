import { createHash } from "node:crypto";
import { z } from "zod";
import { batchesOf } from "@/lib/batches";
import type { FileError } from "@/lib/formats/source-file";
import type { Entry } from "@/lib/history/entry";
import type { Pause } from "@/lib/history/pause";
import { readHistory, type Source } from "@/lib/history/read/read-history";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { plural } from "@/lib/text/plural";
import { recordEvent } from "../activity/record-event";
import { type Db, transaction } from "../database/client";
import type { Prisma } from "../database/generated/client";
import { defineUseCase } from "../use-case";
import { takeTurns } from "./take-turns";

export interface AddedHistory {
  added: number;
  /** Entries that were there already. */
  known: number;
  /** The first of the lines and files that could not be used. */
  problems: FileError[];
  problemCount: number;
}

type Row = Prisma.HistoryEntryCreateManyInput;

const PROBLEMS_NAMED = 200;
const WRITTEN_AT_ONCE = 100;

/** Reads logs, `.guild/` folders and zips. A bad line is named, and the rest is kept. */
export const addHistory = defineUseCase({
  permission: "edit",
  input: z.object({
    files: z
      .array(
        z.object({
          path: z.string().min(1).max(1_000),
          bytes: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
        }),
      )
      .min(1)
      .max(LIMITS.archiveEntries),
  }),
  async run(actor, { files }): Promise<Result<AddedHistory>> {
    const pause = takeTurns();
    const sources = await readHistory(files, pause);
    const problems = sources.flatMap((source) => source.problems);
    const read = sources.reduce((sum, { entries }) => sum + entries.length, 0);
    if (read > LIMITS.historyEntries) return tooMany(read);
    const rows = await rowsOf(sources, pause);

    return transaction(async (tx) => {
      const stored = await tx.historyEntry.findMany({ select: { hash: true } });
      for (const { hash } of stored) rows.delete(hash);
      const total = stored.length + rows.size;
      if (total > LIMITS.historyEntries) return tooMany(total);
      const fresh = [...rows.values()];
      await insert(tx, fresh, pause);
      for (const { name: source } of sources) {
        const entries = fresh.filter((row) => row.source === source).length;
        if (entries === 0) continue;
        await recordEvent(tx, actor, null, { action: "history.added", source, entries });
      }
      return ok({
        added: fresh.length,
        known: read - fresh.length,
        problems: problems.slice(0, PROBLEMS_NAMED),
        problemCount: problems.length,
      });
    });
  },
});

function tooMany(total: number): Result<never> {
  return fail(
    "limit",
    `That would make ${plural(total, "entry", "entries")}, and the limit is ${plural(LIMITS.historyEntries, "entry", "entries")}.`,
    "Remove an old source, or upload only the newest lines.",
  );
}

async function rowsOf(sources: readonly Source[], pause: Pause): Promise<Map<string, Row>> {
  const rows = new Map<string, Row>();
  for (const { name: source, entries } of sources) {
    for (const entry of entries) {
      const hash = hashOf(entry);
      if (rows.has(hash)) continue;
      rows.set(hash, { ...entry, skills: JSON.stringify(entry.skills), hash, source });
      await pause();
    }
  }
  return rows;
}

/** Of what it says, and not of how or where it was saved. */
function hashOf({ task, prompt, agent, skills, contextTokens, gapNote }: Entry): string {
  const said = [task, prompt.replace(/\s+/g, " "), agent, skills, contextTokens, gapNote];
  return createHash("sha256").update(JSON.stringify(said)).digest("base64url");
}

async function insert(tx: Db, rows: readonly Row[], pause: Pause): Promise<void> {
  for (const batch of batchesOf(rows, WRITTEN_AT_ONCE)) {
    await tx.historyEntry.createMany({ data: batch });
    await pause();
  }
}
