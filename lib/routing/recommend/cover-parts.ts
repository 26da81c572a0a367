import type { Candidate, Routing } from "../router";
import { termsOf } from "../terms";

/** An agent, and the parts of the task that fall to it. */
export interface Claim {
  candidate: Candidate;
  parts: string[];
}

/** "Optimise its queries" means Rails queries if the rest of the task is about Rails. */
const WEIGHT_OF_WHOLE = 0.5;
/** An agent already picked keeps a part unless another is clearly better at it. */
const NEARLY_AS_GOOD = 0.8;
/** Below this share of the lead's score, a seat is better left empty. */
const WORTH_A_SEAT = 0.5;

/** An agent for each part that someone fits, the surest first. */
export function coverParts(whole: Routing, parts: readonly Routing[]): Claim[] {
  const inWhole = new Map(whole.ranking.map(({ name, score }) => [name, score]));
  const merit = ({ name, score }: Candidate): number =>
    score + WEIGHT_OF_WHOLE * (inWhole.get(name) ?? 0) * score;
  const contests = parts
    .filter(({ chosen }) => chosen !== null)
    .flatMap(({ prompt, ranking }) => {
      const [best] = ranking.filter(isWilling).sort((a, b) => merit(b) - merit(a));
      return best ? { prompt, ranking, best } : [];
    })
    .sort((a, b) => b.best.score - a.best.score);

  const claims = new Map<string, Claim>();
  for (const { prompt, ranking, best } of contests) {
    const candidate =
      ranking.find(
        (one) =>
          claims.has(one.name) && isWilling(one) && merit(one) >= NEARLY_AS_GOOD * merit(best),
      ) ?? best;
    const claim = claims.get(candidate.name) ?? { candidate, parts: [] };
    claim.parts.push(prompt);
    claims.set(candidate.name, claim);
  }
  return [...claims.values()];
}

/** Who else could help. Those who claim words of the task that the team does not come first. */
export function runnersUp(
  whole: Routing,
  taken: ReadonlySet<string>,
  { mayRepeat }: { mayRepeat: boolean },
): Candidate[] {
  const floor = WORTH_A_SEAT * (whole.ranking[0]?.score ?? 0);
  const claimed = new Set(
    whole.ranking.filter(({ name }) => taken.has(name)).flatMap(termsClaimed),
  );
  const rest = whole.ranking.filter(
    (one) => !taken.has(one.name) && isWilling(one) && one.score >= floor,
  );
  const adding = rest.filter((one) => termsClaimed(one).some((term) => !claimed.has(term)));
  return mayRepeat ? [...new Set([...adding, ...rest])] : adding;
}

export function isWilling({ score, why }: Candidate): boolean {
  return score > 0 && why.excludedBy === null;
}

function termsClaimed({ why }: Candidate): string[] {
  return why.words.flatMap(termsOf);
}
