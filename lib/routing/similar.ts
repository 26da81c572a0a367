import { parseDescription } from "./description";
import { routeByWords } from "./local-router";
import type { Candidate, RosterAgent, Router, RouterMethod } from "./router";

export interface Likeness<T> {
  item: T;
  score: number;
  /** What they have in common, as the text wrote it, the most telling word first. */
  shared: string[];
}

type Described = Pick<RosterAgent, "name" | "description">;

/** Being the best of a roster is not enough to be called similar. */
const LEAST_SCORE: Record<RouterMethod, number> = { lexical: 0.25, embedding: 0.45, model: 0.45 };
const MOST_REMEMBERED = 5_000;

/** The router remembers by object, and callers describe their candidates afresh each time. */
const agents = new Map<string, RosterAgent>();

/** The candidates that would take the work in `text`, best first, by the lexical method. */
export function mostSimilar<T>(
  text: string,
  candidates: readonly T[],
  describe: (candidate: T) => Described,
  limit: number,
): Likeness<T>[] {
  const { roster, likenessesIn } = rosterOf(candidates, describe);
  const { ranking } = routeByWords(roster, parseDescription(text).claims, limit);
  return likenessesIn(ranking, "lexical");
}

/** As `mostSimilar`, by the method of the router given. */
export async function mostSimilarBy<T>(
  router: Router,
  text: string,
  candidates: readonly T[],
  describe: (candidate: T) => Described,
  limit: number,
): Promise<Likeness<T>[]> {
  const { roster, likenessesIn } = rosterOf(candidates, describe);
  const [routing] = await router.route(roster, [parseDescription(text).claims], { ranked: limit });
  return likenessesIn(routing?.ranking ?? [], router.method);
}

function rosterOf<T>(
  candidates: readonly T[],
  describe: (candidate: T) => Described,
): {
  roster: RosterAgent[];
  likenessesIn(ranking: readonly Candidate[], method: RouterMethod): Likeness<T>[];
} {
  if (agents.size > MOST_REMEMBERED) agents.clear();
  const items = new Map<string, T>();
  const roster = candidates.map((item) => {
    let { name, description } = describe(item);
    // Drafts may share a name. A dash tells them apart and adds no word.
    while (items.has(name)) name += "-";
    items.set(name, item);
    const key = `${name}\n${description}`;
    const agent = agents.get(key) ?? { name, description, examples: [], counterExamples: [] };
    agents.set(key, agent);
    return agent;
  });
  return {
    roster,
    likenessesIn: (ranking, method) =>
      ranking.flatMap(({ name, score, why }) => {
        const item = items.get(name);
        const isAlike = item !== undefined && score >= LEAST_SCORE[method] && !why.excludedBy;
        return isAlike ? { item, score, shared: why.words } : [];
      }),
  };
}
