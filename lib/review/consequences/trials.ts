import { dequal } from "dequal";
import { generateScenarios } from "@/lib/team/dry-run/generate-scenarios";
import type { Member } from "@/lib/team/member";
import type { Scenario } from "@/lib/team/scenario";
import { findMember, type Team } from "@/lib/team/team";

/** Scenarios times members: 100 runs of the largest team, and thousands of a usual one. */
const MOST_TURNS = 20_000;

/** The work to put through both teams. None where nothing that a run depends on has changed. */
export function trialsFor(was: Team, now: Team): { scenarios: Scenario[]; leftOut: number } {
  if (dequal(wiringOf(was), wiringOf(now))) return { scenarios: [], leftOut: 0 };
  // A generated failure names its failure mode by its wording, which the other team may not share.
  const generated = [was, now]
    .flatMap((team) => generateScenarios(team))
    .filter(({ faults }) => faults.length === 0);
  const all = [...generated, ...was.scenarios, ...now.scenarios];
  const distinct = [...new Map(all.map((scenario) => [scriptKey(scenario), scenario])).values()];

  const edited = new Set(
    now.members.flatMap((member) => {
      const old = findMember(was, member.id);
      return old && dequal(contractOf(old), contractOf(member)) ? [] : member.id;
    }),
  );
  // A generated scenario's name says which member it tries.
  const rank = ({ name }: Scenario) =>
    name.split(/[\s:]/).some((word) => edited.has(word)) ? 0 : 1;
  const scenarios = distinct
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, MOST_TURNS / Math.max(1, now.members.length));
  return { scenarios, leftOut: distinct.length - scenarios.length };
}

/** What a scenario gives a run, whatever it is called and expects. */
export function scriptKey({ id, name, kind, expected, ...script }: Scenario): string {
  return JSON.stringify(script);
}

function wiringOf({ members, pattern, coordinator, workflows, ...team }: Team): unknown {
  const { policies, resources, sharedContext } = team;
  return [
    members.map(contractOf),
    pattern,
    coordinator,
    workflows,
    policies,
    resources,
    sharedContext,
  ];
}

function contractOf({ prompt, soul, description, tools, model, ...contract }: Member): unknown {
  return contract;
}
