import type { Dispute } from "../boundary";
import type { RosterAgent, Router, Routing } from "../router";
import type { Move, PairedCase } from "./report";

export type Case = Pick<PairedCase, "prompt" | "owner" | "shouldTrigger">;

export interface Rosters {
  before: readonly RosterAgent[];
  after: readonly RosterAgent[];
}

export function casesOf({ name: owner, examples, counterExamples }: RosterAgent): Case[] {
  return [
    ...examples.map((prompt) => ({ prompt, owner, shouldTrigger: true })),
    ...counterExamples.map((prompt) => ({ prompt, owner, shouldTrigger: false })),
  ];
}

/** Routes each case in both rosters, and says what became of it. */
export async function pairCases(
  router: Router,
  rosters: Rosters,
  cases: readonly Case[],
  disputes: readonly Dispute[],
): Promise<PairedCase[]> {
  const prompts = cases.map(({ prompt }) => prompt);
  const [before, after] = await routeInBoth(router, rosters, prompts);
  const reasons = new Map(disputes.map(({ id, reason }) => [id.trim(), reason]));
  return cases.map((given, index) => {
    const isRight = (routing?: Routing): boolean =>
      (routing?.chosen === given.owner) === given.shouldTrigger;
    const [was, now] = [before[index], after[index]];
    const why = (name: string | null | undefined) =>
      now?.ranking.find((candidate) => candidate.name === name)?.why;
    const dispute = isRight(now) ? null : (reasons.get(given.prompt) ?? null);
    return {
      ...given,
      before: was?.chosen ?? null,
      after: now?.chosen ?? null,
      outcome: outcomeOf(isRight(was), isRight(now) || dispute !== null),
      words: why(now?.chosen)?.words ?? [],
      excludedBy: why(given.owner)?.excludedBy ?? null,
      dispute,
    };
  });
}

/** The prompts that go to someone else in the second roster. */
export async function findMoves(
  router: Router,
  rosters: Rosters,
  prompts: readonly string[],
): Promise<Move[]> {
  const [before, after] = await routeInBoth(router, rosters, prompts);
  return prompts
    .map((prompt, index) => ({
      prompt,
      before: before[index]?.chosen ?? null,
      after: after[index]?.chosen ?? null,
    }))
    .filter((move) => move.before !== move.after);
}

async function routeInBoth(
  router: Router,
  { before, after }: Rosters,
  prompts: readonly string[],
): Promise<[Routing[], Routing[]]> {
  if (prompts.length === 0) return [[], []];
  return [await router.route(before, prompts), await router.route(after, prompts)];
}

function outcomeOf(was: boolean, is: boolean): PairedCase["outcome"] {
  if (was) return is ? "kept" : "regression";
  return is ? "fix" : "missed";
}
