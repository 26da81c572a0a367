/**
 * The work that one generation may still do. It is counted and never timed, so that a team gets the
 * same scenarios on every machine. A unit is roughly a microsecond.
 */
export interface Effort {
  left: number;
}

/** What each piece of work takes, as measured. */
export const COSTS = {
  /** A member's turn, and what each earlier stop and each of its handoffs adds to it. */
  turn: 20,
  stop: 1,
  rule: 1,
  /** For each of the team's handoffs, to tell which parallel branch goes next. */
  join: 0.1,
  /** One more constraint, and what each earlier one adds. */
  assume: 4,
  constraint: 0.06,
  /** To look at one stop of a plan, and to evaluate one test there. */
  scan: 0.03,
  evaluate: 1,
  /** For each test of a problem: to look the problem up, and to set it up if it is new. */
  lookup: 1.5,
  test: 4,
  /** For a test of one field against another, and for a step of the search. */
  link: 60,
  search: 0.3,
  /** For each stop of a finished plan, to make a scenario of it. */
  script: 15,
};

export function isSpent({ left }: Effort): boolean {
  return left <= 0;
}

/** Does `work` on at most a share of what is left, so that the work after it is not starved. */
export function withShare<T>(effort: Effort, share: number, work: () => T): T {
  const reserved = Math.max(0, effort.left * (1 - share));
  effort.left -= reserved;
  const result = work();
  effort.left += reserved;
  return result;
}
