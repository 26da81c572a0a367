import { parseDescription } from "@/lib/routing/description";
import type { RosterAgent } from "@/lib/routing/router";
import { termsOf } from "@/lib/routing/terms";
import { hasClause } from "@/lib/routing/with-clause";
import { plural } from "@/lib/text/plural";
import type { Signal } from "../extraction";
import { type Role, rootsOf } from "../named-role";
import { tally } from "../tally";
import type { Work } from "../work";
import { codes, firstFew, signal } from "./signal";

/** A live agent, with what it says that it does. */
export interface Claimant {
  agent: RosterAgent;
  terms: ReadonlySet<string>;
  nameRoots: readonly string[];
}

/** In a long history, one stray prompt does not make a neighbour. */
const NEIGHBOUR_SHARE = 0.05;

export function claimantOf(agent: RosterAgent): Claimant {
  const { claims, triggers, examples } = parseDescription(agent.description);
  const terms = new Set([agent.name, claims, ...triggers, ...examples].flatMap(termsOf));
  return { agent, terms, nameRoots: rootsOf(agent.name) };
}

/**
 * The triggers are distinct unless one agent claims most of them, or is the role. A neighbour is an
 * agent that gets this work now, or that took it and has not excluded it since.
 */
export function distinct(
  members: readonly Work[],
  { triggers, role }: { triggers: readonly string[]; role: Role | null },
  roster: readonly Claimant[],
): { signal: Signal; neighbours: string[]; owner: string | null } {
  const short = (line: string, owner: string | null = null) => ({
    signal: signal("distinct", 0, [line]),
    neighbours: [],
    owner,
  });
  const namesake = roster.find(
    ({ nameRoots }) => role?.key.every((root) => nameRoots.includes(root)) && nameRoots.length > 0,
  );
  if (namesake && members.some(({ chosen }) => chosen === namesake.agent.name)) {
    const { name } = namesake.agent;
    return short(`${codes([name])} is this role already. Widen its description instead.`, name);
  }
  if (triggers.length === 0) return short("No phrase sets these prompts apart from the rest.");
  const claim = largestClaim(triggers, roster);
  if (claim.phrases.length * 2 > triggers.length) {
    const line = `${codes([claim.name])} already claims ${codes(claim.phrases)}, so this is a change to that agent and not a new role.`;
    return short(line, claim.name);
  }

  const asked = members.filter(({ prompt }) => prompt !== "");
  const gets = new Map(tally(asked.flatMap(({ chosen }) => chosen ?? [])));
  const took = new Map(tally(asked.flatMap(({ taker }) => taker ?? [])));
  const shareOf = (name: string): number => Math.max(gets.get(name) ?? 0, took.get(name) ?? 0);
  const neighbours = roster
    .map(({ agent }) => agent)
    .filter(({ name }) => shareOf(name) > asked.length * NEIGHBOUR_SHARE)
    .filter(
      ({ name, description }) =>
        gets.has(name) || !triggers.some((trigger) => hasClause(description, trigger)),
    )
    .map(({ name }) => name)
    .sort((a, b) => shareOf(b) - shareOf(a));
  const evidence = [
    `The triggers: ${codes(triggers)}. No live agent claims most of them.`,
    ...firstFew(
      neighbours,
      (name) =>
        `${codes([name])} needs a clause: of ${plural(asked.length, "prompt")}, it took ${took.get(name) ?? 0} and would now get ${gets.get(name) ?? 0}.`,
    ),
    neighbours.length === 0 && noNeighbour(asked),
  ];
  return { signal: signal("distinct", neighbours.length, evidence), neighbours, owner: null };
}

function largestClaim(
  triggers: readonly string[],
  roster: readonly Claimant[],
): { name: string; phrases: string[] } {
  const wanted = triggers.map((phrase) => ({ phrase, terms: termsOf(phrase) }));
  let largest = { name: "", phrases: [] as string[] };
  for (const { agent, terms: claimed } of roster) {
    const phrases = wanted
      .filter(({ terms }) => terms.every((term) => claimed.has(term)))
      .map(({ phrase }) => phrase);
    if (phrases.length > largest.phrases.length) largest = { name: agent.name, phrases };
  }
  return largest;
}

function noNeighbour(asked: readonly Work[]): string {
  const stranger = tally(asked.flatMap(({ agent, taker }) => (taker ? [] : (agent ?? []))))[0]?.[0];
  const who = stranger ? ` It went to ${codes([stranger])}, which is not live here.` : "";
  return `No live agent gets this work, so none needs a DO NOT TRIGGER clause.${who}`;
}
