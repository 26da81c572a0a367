import type { Member } from "../member";
import type { Scenario } from "../scenario";
import type { Team } from "../team";
import { fingerprint } from "./fingerprint";
import { boundaryPaths } from "./generate/boundary-paths";
import { withShare } from "./generate/effort";
import { failurePaths, timeoutPaths } from "./generate/failure-paths";
import { gapPaths } from "./generate/gap-paths";
import { escalationPaths, happyPaths } from "./generate/happy-paths";
import { scriptOf } from "./generate/script";
import { type Draft, surveyOf } from "./generate/survey";

/** Of boundaries, of failure modes and of timeouts. */
export const MOST_OF_A_KIND = 500;
/** About a second's work. The largest template takes about a tenth of it. */
const EFFORT = 1_000_000;

/**
 * Unconfirmed scenarios for a team. An id depends only on what its scenario gives the run. Where the
 * effort does not stretch to all of them, handoffs and escalations come first.
 */
export function generateScenarios(team: Team): Scenario[] {
  const effort = { left: EFFORT };
  const survey = withShare(effort, 0.3, () => surveyOf(team, effort));
  const happy = withShare(effort, 0.7, () => happyPaths(survey));
  const covering = [...happy, ...withShare(effort, 0.7, () => escalationPaths(survey))];
  const failures = withShare(effort, 0.4, () => [
    ...bounded(team, (member) => failurePaths(survey, member)),
    ...timeoutPaths(survey, happy).slice(0, MOST_OF_A_KIND),
  ]);
  const boundaries = bounded(team, (member) => {
    const sides = boundaryPaths(survey, member, covering);
    return [...sides, ...gapPaths(survey, member, sides)];
  });
  const drafts = [...covering, ...boundaries, ...failures];

  const scenarios = new Map<string, Scenario>();
  const namesakes = new Map<string, number>();
  for (const { kind, name: short, fullerName = short, plan, faults = [] } of drafts) {
    const script = { ...scriptOf(plan), faults };
    const print = fingerprint(JSON.stringify(script)).slice(0, 10);
    if (scenarios.has(print)) continue;
    const name = namesakes.has(short) ? fullerName : short;
    const count = (namesakes.get(name) ?? 0) + 1;
    namesakes.set(name, count);
    const own = count === 1 ? name : `${name} (${count})`;
    scenarios.set(print, { id: `${kind}-${print}`, name: own, kind, ...script, expected: null });
  }
  return [...scenarios.values()];
}

function bounded(team: Team, draftsOf: (member: Member) => Draft[]): Draft[] {
  const drafts: Draft[] = [];
  for (const member of team.members) {
    if (drafts.length < MOST_OF_A_KIND) drafts.push(...draftsOf(member));
  }
  return drafts.slice(0, MOST_OF_A_KIND);
}
