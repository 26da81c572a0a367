import { z } from "zod";
import type { StoredEntry } from "@/lib/history/entry";
import { type Findings, findClusters } from "@/lib/history/find-clusters";
import type { Pause } from "@/lib/history/pause";
import { localRouter } from "@/lib/routing/local-router";
import type { RosterAgent, Router, RouterMethod } from "@/lib/routing/router";
import { version } from "@/package.json";
import type { Db } from "../database/client";
import { rosterFingerprint } from "../evaluation/is-stale";
import { studioRouter } from "../routing/open-router";
import { readRoster } from "../routing/read-roster";
import { sha256 } from "../sha256";
import { takeTurns } from "./take-turns";

export interface Analysis extends Findings {
  method: RouterMethod;
  roster: readonly RosterAgent[];
}

/** What an analysis depends on. */
export interface Grounds {
  /** Changes when any of it does. */
  key: string;
  entries: number;
  roster: readonly RosterAgent[];
  router: Router;
}

/** Embedding more prompts than this would keep a person waiting for minutes. */
const MOST_EMBEDDED = 1_000;
const READ_AT_ONCE = 500;

const skillsSchema = z.array(z.string());

let latest: { key: string; findings: Promise<Findings> } | undefined;

/** The clusters in the history as it is now. Remembered until it, the roster or the router changes. */
export async function analyseHistory(db: Db): Promise<Analysis> {
  const grounds = await readGrounds(db);
  const { key, roster, router } = grounds;
  if (latest?.key !== key) {
    const findings = recallOrFind(db, grounds).catch((error: unknown) => {
      latest = undefined;
      throw error;
    });
    latest = { key, findings };
  }
  return { ...(await latest.findings), method: router.method, roster };
}

export async function readGrounds(db: Db): Promise<Grounds> {
  const entries = await db.historyEntry.count();
  // Ids are never used again, so any change shows in the count or in the newest entry.
  const newest = await db.historyEntry.findFirst({ orderBy: { id: "desc" } });
  const fingerprint = await rosterFingerprint(db);
  const roster = await readRoster(db);
  const router = await routerFor(db, entries);
  const key = sha256(JSON.stringify([version, entries, newest, fingerprint, router.method]));
  return { key, entries, roster, router };
}

/** A language model is never asked: opening a page must not cost a call for each prompt. */
async function routerFor(db: Db, entries: number): Promise<Router> {
  const chosen = entries <= MOST_EMBEDDED ? await studioRouter(db) : null;
  return chosen && chosen.method !== "model" ? chosen : localRouter(null);
}

async function recallOrFind(db: Db, { key, roster, router }: Grounds): Promise<Findings> {
  const stored = await db.historyAnalysis.findUnique({ where: { key } });
  if (stored) return JSON.parse(stored.findings);
  const pause = takeTurns();
  return findClusters(await readEntries(db, pause), roster, router, pause);
}

export async function readEntries(db: Db, pause: Pause): Promise<StoredEntry[]> {
  const entries: StoredEntry[] = [];
  while (true) {
    const rows = await db.historyEntry.findMany({
      where: { id: { gt: entries.at(-1)?.id ?? 0 } },
      omit: { hash: true, source: true, createdAt: true },
      orderBy: { id: "asc" },
      take: READ_AT_ONCE,
    });
    if (rows.length === 0) return entries;
    entries.push(
      ...rows.map((row) => ({ ...row, skills: skillsSchema.parse(JSON.parse(row.skills)) })),
    );
    await pause();
  }
}
