import { termsOf } from "@/lib/routing/terms";
import { plural } from "@/lib/text/plural";
import { quote } from "../entry";
import type { Signal } from "../extraction";
import type { Work } from "../work";
import { withoutRepeats } from "./repeats";
import { signal } from "./signal";

export interface DerivedCases {
  positive: string[];
  negative: string[];
}

const OFFERED = 5;
/** More than this are not looked for. */
const SOUGHT = 50;
const LONGEST_CASE = 500;

/** "Yes, go on" routes nowhere, and a page of pasted text is no case that a person can check. */
export function isUsableCase({ prompt, terms }: Work): boolean {
  return terms.size >= 2 && prompt.length <= LONGEST_CASE;
}

/**
 * Positive cases are the cluster's own prompts, the most typical first. Negative ones are other
 * work, the neighbours' first, since that is what the new role is likeliest to take by mistake.
 */
export function cases(
  members: readonly Work[],
  usable: readonly Work[],
  { triggers, neighbours }: { triggers: readonly string[]; neighbours: readonly string[] },
): { signal: Signal; cases: DerivedCases } {
  const phrases = triggers.map(termsOf);
  const triggersIn = ({ terms }: Work): number =>
    phrases.filter((phrase) => phrase.every((term) => terms.has(term))).length;
  const own = new Set(members.map(({ prompt }) => prompt));

  const typical = members
    .filter(isUsableCase)
    .map((work) => ({ ...work, merit: triggersIn(work) }))
    .sort((a, b) => b.merit - a.merit);
  const positive = promptsOf(typical);
  const negative = promptsOf(
    nearestFirst(usable, neighbours, (work) => !own.has(work.prompt) && triggersIn(work) === 0),
  );
  const lineOf = (prompts: readonly string[], kind: string): string => {
    const count = `${prompts.length === SOUGHT ? "At least " : ""}${plural(prompts.length, "prompt")}`;
    return `${count} that it ${kind}${prompts[0] ? `, such as ${quote(prompts[0])}` : "."}`;
  };
  return {
    signal: signal("cases", Math.min(positive.length, negative.length), [
      lineOf(positive, "should get"),
      lineOf(negative, "should not get"),
    ]),
    cases: { positive: positive.slice(0, OFFERED), negative: negative.slice(0, OFFERED) },
  };
}

function promptsOf(candidates: Iterable<Work>): string[] {
  return withoutRepeats(candidates, SOUGHT).map(({ prompt }) => prompt);
}

/** Lazy, since a long history has thousands and a few are enough. */
function* nearestFirst(
  all: readonly Work[],
  neighbours: readonly string[],
  isWanted: (work: Work) => boolean,
): Generator<Work> {
  const ranks = [
    ({ chosen, gap }: Work) => gap === null && neighbours.includes(chosen ?? ""),
    ({ gap }: Work) => gap === null,
    () => true,
  ];
  for (const hasRank of ranks) {
    for (const work of all) if (hasRank(work) && isWanted(work)) yield work;
  }
}
