import type { Candidate, Router, Routing } from "../router";
import { type Claim, coverParts, isWilling, runnersUp } from "./cover-parts";
import { explainPick, quoted } from "./explain-pick";
import {
  type Confidence,
  MAX_TEAM_SIZE,
  type Recommendation,
  type Recommended,
  type Recruit,
} from "./recommendation";
import { asSpecialist, seatTeam, type Worker } from "./seat-team";
import { partsOf } from "./task-parts";
import { tagsIn, withTags } from "./with-tags";

const RANKED = 20;
const ALTERNATIVES = 3;
const SIZE = { domain: 2, feature: 3 };
const FEATURE = /\b(?:feature|full[- ]?stack|end[- ]to[- ]end(?! test))|新功能|全栈/i;

/** The agents that should take a task, each with its reason. */
export async function recommend(
  router: Router,
  roster: readonly Recruit[],
  task: string,
): Promise<Recommendation> {
  const parts = partsOf(task);
  const prompts = parts.length > 1 ? [task, ...parts] : [task];
  const [whole = { prompt: task, ranking: [], chosen: null }, ...routed] = await router.route(
    withTags(roster),
    prompts,
    { ranked: RANKED },
  );
  const byName = new Map(roster.map((agent) => [agent.name, agent]));
  const scores = new Map(whole.ranking.map(({ name, score }) => [name, score]));
  const pool = { roster, task, scoreOf: ({ name }: Recruit) => scores.get(name) ?? 0 };
  const workerOf = (claim: Claim, preface = ""): Worker[] => {
    const agent = byName.get(claim.candidate.name);
    return agent ? [{ agent, reason: preface + explainPick(claim, agent, task) }] : [];
  };
  const unasked = (candidate: Candidate, preface?: string) =>
    workerOf({ candidate, parts: [] }, preface);

  const byPart = coverParts(whole, routed);
  const claims = byPart.length > 0 ? byPart : coverParts(whole, [whole]);
  if (claims.length === 0) {
    const nearest = whole.ranking.filter(isWilling).flatMap((candidate) => unasked(candidate));
    const alternatives = oneOfEachDivision(nearest.map(asSpecialist));
    const notes = ["No agent fits this task well enough to be recommended."];
    return { method: router.method, confidence: "low", team: [], alternatives, notes };
  }

  const workers = claims.flatMap((claim) => workerOf(claim));
  const size = workers.length > 1 || FEATURE.test(task) ? SIZE.feature : SIZE.domain;
  let seating = seatTeam(workers, pool);
  while (seating.team.length < size && seating.left.length === 0) {
    const taken = new Set(seating.team.map(({ name }) => name));
    // One second opinion is worth having. Beyond it, a member must bring something new.
    const support = runnersUp(whole, taken, { mayRepeat: taken.size < SIZE.domain })
      .flatMap((candidate) => unasked(candidate, "In support. "))
      // A helper is not worth a tester or a coordinator of its own.
      .find((helper) => seatTeam([...workers, helper], pool).team.length === taken.size + 1);
    if (!support) break;
    workers.push(support);
    seating = seatTeam(workers, pool);
  }

  const unfit = byPart.length > 0 ? routed.filter(({ chosen }) => chosen === null) : [];
  const notes = [
    ...unfit.map(({ prompt }) => `No agent fits ${quoted(prompt)}.`),
    ...seating.notes,
    ...(seating.team.length === 1 ? ["Nobody else fits well enough to make a team of two."] : []),
    ...(seating.left.length > 0
      ? [`A team has at most ${MAX_TEAM_SIZE} members. Split the task to bring in the others.`]
      : []),
  ];
  return {
    method: router.method,
    confidence: confidenceIn(claims, unfit, byName),
    team: seating.team,
    alternatives: seating.left.map(asSpecialist),
    notes,
  };
}

/** High where every part has an agent, and the lead rests on more than one word. */
function confidenceIn(
  [lead]: readonly Claim[],
  unfit: readonly Routing[],
  byName: ReadonlyMap<string, Recruit>,
): Confidence {
  if (!lead) return "low";
  const tags = tagsIn(lead.parts.join(" "), byName.get(lead.candidate.name)?.tags ?? []);
  const signs = lead.candidate.why.words.length + tags.length;
  return unfit.length === 0 && signs > 1 ? "high" : "medium";
}

function oneOfEachDivision(nearest: readonly Recommended[]): Recommended[] {
  return nearest
    .filter((one, at) => nearest.findIndex(({ division }) => division === one.division) === at)
    .slice(0, ALTERNATIVES);
}
