import type { RosterAgent, Router } from "@/lib/routing/router";
import { CHAT, heldOut, type RoutingSet } from "./read-sets";

/** How often the answer is "nobody", in per cent, for each kind of prompt. */
export interface NobodyRates {
  /** Its agent is in the roster. */
  fitting: number;
  /** Its agent is not, though a close neighbour may be. */
  absent: number;
  foreign: number;
  chat: number;
}

/** Where a roster is the whole set, a seventh of its agents are taken out at a time. */
const FOLDS = 7;

/** The set's agents are dealt into rosters of about `size`. */
export async function nobodyRates(
  router: Router,
  { roster, cases, foreign }: RoutingSet,
  size: number,
): Promise<NobodyRates> {
  const answers: Record<keyof NobodyRates, boolean[]> = {
    fitting: [],
    absent: [],
    foreign: [],
    chat: [],
  };
  const ask = async (kind: keyof NobodyRates, of: RosterAgent[], all: string[]): Promise<void> => {
    const routings = await router.route(of, all, { ranked: 0 });
    answers[kind].push(...routings.map(({ chosen }) => chosen === null));
  };
  const promptsFor = (agents: readonly RosterAgent[]): string[] =>
    heldOut(cases)
      .filter(({ expected }) => agents.some(({ name }) => name === expected))
      .map(({ prompt }) => prompt);

  const hands = Math.ceil(roster.length / size);
  for (let hand = 0; hand < hands; hand++) {
    const agents = dealt(roster, hand, hands);
    await ask("fitting", agents, promptsFor(agents));
    await ask("foreign", agents, dealt(foreign, hand, hands));
    await ask("chat", agents, dealt(heldOut(CHAT), hand, Math.ceil(hands / 4)));
    if (hands > 1) await ask("absent", agents, promptsFor(dealt(roster, hand + 1, hands)));
  }
  for (let fold = 0; hands === 1 && fold < FOLDS; fold++) {
    const absent = dealt(roster, fold, FOLDS);
    const rest = roster.filter((agent) => !absent.includes(agent));
    await ask("absent", rest, promptsFor(absent));
  }
  return {
    fitting: percentOf(answers.fitting),
    absent: percentOf(answers.absent),
    foreign: percentOf(answers.foreign),
    chat: percentOf(answers.chat),
  };
}

export function percentOf(answers: readonly boolean[]): number {
  return (100 * answers.filter(Boolean).length) / answers.length;
}

function dealt<T>(items: readonly T[], hand: number, hands: number): T[] {
  return items.filter((_, at) => at % hands === hand % hands);
}
