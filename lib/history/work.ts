import type { RosterAgent, Router, Routing } from "@/lib/routing/router";
import { termsOf } from "@/lib/routing/terms";
import { batchesOf } from "../batches";
import type { StoredEntry } from "./entry";
import { nameKey } from "./name-key";
import { type Role, roleIn } from "./named-role";
import type { Pause } from "./pause";

/** Why an entry counts as work that no agent takes well. */
export type Gap = "noted" | "nobody" | "weak" | "generalist";

/** An entry, set against today's roster. */
export interface Work extends StoredEntry {
  terms: ReadonlySet<string>;
  role: Role | null;
  /** The live agent that would get it now. */
  chosen: string | null;
  /** The live agent that took it then. */
  taker: string | null;
  gap: Gap | null;
}

const ROUTED_AT_ONCE = 25;
/** A choice is weak below this share of a good score: the upper quartile of the log's. */
const WEAK_SHARE = 0.5;
const GENERALIST = /^(?:main|default|claude|assistant|general(?:ist|-purpose)?(?:-agent)?)$/;

export async function assessWork(
  entries: readonly StoredEntry[],
  roster: readonly RosterAgent[],
  router: Router,
  pause: Pause,
): Promise<Work[]> {
  const prompts = [...new Set(entries.map(({ prompt }) => prompt))].filter(Boolean);
  const choices = new Map<string, Choice>();
  for (const batch of batchesOf(prompts, ROUTED_AT_ONCE)) {
    for (const routing of await router.route(roster, batch, { ranked: 1 })) {
      if (routing.chosen !== null) choices.set(routing.prompt, choiceOf(routing, routing.chosen));
    }
    await pause();
  }
  const scores = [...choices.values()].map(({ score }) => score).sort((a, b) => a - b);
  const weakBelow = WEAK_SHARE * (scores[Math.floor(scores.length * 0.75)] ?? 0);
  const live = new Map(roster.map(({ name }) => [nameKey(name), name]));

  const work: Work[] = [];
  for (const entry of entries) {
    const choice = choices.get(entry.prompt);
    const taker = live.get(nameKey(entry.agent ?? "")) ?? null;
    work.push({
      ...entry,
      terms: new Set(termsOf(entry.prompt)),
      role: entry.gapNote === null ? null : roleIn(entry.gapNote),
      chosen: choice?.name ?? null,
      taker,
      gap: gapOf(entry, choice, taker, weakBelow),
    });
    await pause();
  }
  return work;
}

/** How many of these entries have each term. */
export function entriesByTerm(all: readonly Work[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { terms } of all) {
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  return counts;
}

interface Choice {
  name: string;
  score: number;
}

function choiceOf({ ranking }: Routing, name: string): Choice {
  return { name, score: ranking[0]?.score ?? 0 };
}

function gapOf(
  { gapNote, agent }: StoredEntry,
  choice: Choice | undefined,
  taker: string | null,
  weakBelow: number,
): Gap | null {
  if (gapNote !== null) return "noted";
  if (!choice) return "nobody";
  if (choice.score < weakBelow) return "weak";
  return agent !== null && (taker === null || GENERALIST.test(nameKey(agent)))
    ? "generalist"
    : null;
}
