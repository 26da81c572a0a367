import { listOf, quote } from "@/lib/rules/wording";
import { judgementsOf } from "../conditions/inspect";
import type { Member } from "../member";
import { conditionsOf } from "./decide";
import { code } from "./explain";
import { pathsReadBy } from "./expressions";
import type { Ending, RunState } from "./run-state";
import { produces } from "./schema-at";

/** Where each member has sent the work since the data last changed. */
export type Sent = ReadonlyMap<Member, readonly Member[]>;

/** The members on a way from `start` back to itself, or null if there is none. */
export function cycleThrough(start: Member, sent: Sent): Member[] | null {
  const ways = new Map([[start, [start]]]);
  for (const [member, way] of ways) {
    for (const next of sent.get(member) ?? []) {
      if (next === start) return way;
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return null;
}

/** A cycle is no fault if a field that a member would produce, or a new judgement, could end it. */
export function loopEnding(state: RunState, start: Member, cycle: readonly Member[]): Ending {
  const way = [...cycle, start].map(({ id }) => code(id)).join(" → ");
  const read = [...new Set(cycle.flatMap(pathsReadBy))];
  const fields = cycle
    .filter((member) => state.silent.has(member))
    .flatMap((member) =>
      read
        .filter((path) => produces(member, path))
        .map((path) => `${code(path)} from ${code(member.id)}`),
    );
  const judgements = cycle
    .flatMap((member) => conditionsOf(member).flatMap((condition) => judgementsOf(condition)))
    .filter((text) => state.judgements.includes(text))
    .map((text) => `whether ${quote(text)} still applies`);
  const awaited = [...new Set([...fields, ...judgements])];
  if (awaited.length === 0) {
    const isFixed = read.every((path) => !cycle.some((member) => produces(member, path)));
    const hint =
      isFixed && read.length > 0
        ? ` If one of them changes ${listOf(read.map(code), "or")}, list that in its output schema.`
        : "";
    const text = `The work goes round in a loop, ${way}, with nothing changed, so the run stops.${hint}`;
    return { outcome: "looped", member: start.id, text };
  }
  const text =
    `The work has come round, ${way}. Whether it leaves this loop depends on ${listOf(awaited)}. ` +
    "The scenario does not say, so the run waits here.";
  return { outcome: "waiting", member: start.id, text };
}
