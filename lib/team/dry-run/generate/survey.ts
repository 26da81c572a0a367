import type { Expression } from "../../conditions/condition";
import type { Member } from "../../member";
import type { Fault, Scenario } from "../../scenario";
import type { Team } from "../../team";
import { type Arrivals, explore } from "./explore";
import { finish, type Ways, waysOf } from "./finish";
import { allOf } from "./logic";
import type { Plan, Strength } from "./plan";
import { polish } from "./polish";
import { SCENARIO_WORDS, type ScenarioWords } from "./scenario-words";
import { escalates, isStranded, step } from "./step";

/** What is worked out once about a team, for all of its scenarios. */
export interface Survey {
  team: Team;
  ways: Ways;
  arrivals: Arrivals;
  words: ScenarioWords;
}

/** A scenario before it has an id. */
export interface Draft {
  kind: Scenario["kind"];
  name: string;
  /** For when another scenario has the name. */
  fullerName?: string;
  plan: Plan;
  faults?: Fault[];
}

/** A whole plan, and the stop in it at which a wish holds. */
export interface Reached {
  plan: Plan;
  stop: number;
}

export function surveyOf(team: Team): Survey {
  const ways = waysOf(team);
  return { team, ways, arrivals: explore(team, ways), words: SCENARIO_WORDS[team.language] };
}

export function complete({ ways }: Survey, plan: Plan): Plan {
  return polish(finish(plan, ways));
}

/** Plans a run in which `wish` holds at a member. A handoff cannot be tried inside a workflow. */
export function reach(
  survey: Survey,
  member: Member,
  wish: Expression,
  { inWorkflows }: { inWorkflows: boolean },
): Reached | null {
  const arrivals = (survey.arrivals.get(member) ?? []).filter(
    ({ workflow }) => inWorkflows || workflow === null,
  );
  for (const strength of ["demand", "insist"] as const) {
    for (const arrival of arrivals) {
      const bare = step(arrival, wish, strength);
      if (!bare) continue;
      const sent = isStranded(bare) ? sendOn(survey, member, arrival, wish, strength) : null;
      return { plan: complete(survey, sent ?? bare), stop: arrival.stops.length };
    }
  }
  return null;
}

/** The work is left stranded only if the wish itself leaves it no way on. */
function sendOn(
  { ways }: Survey,
  member: Member,
  arrival: Plan,
  wish: Expression,
  strength: Strength,
): Plan | null {
  for (const { handoff, condition } of ways.get(member) ?? []) {
    const sent = step(arrival, allOf([wish, condition]), strength);
    // An escalation that merely could hold as well would hide the gap.
    if (sent && (handoff || !escalates(sent, member))) return sent;
  }
  return null;
}
