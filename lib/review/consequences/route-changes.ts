import { dequal } from "dequal";
import { code } from "@/lib/rules/wording";
import { generateScenarios } from "@/lib/team/dry-run/generate-scenarios";
import type { Scenario } from "@/lib/team/scenario";
import { findMember, type Team } from "@/lib/team/team";
import { plural } from "@/lib/text/plural";
import { byWeight, type Consequence, consequence } from "./consequence";
import { findPartings, type Parting } from "./find-partings";

const MOST_LINES = 12;
const MOST_CASES = 3;

/**
 * Runs the same work through both teams: the scenarios of each, and each one's boundaries. What a
 * scenario expects plays no part, so confirming a new route does not hide that it is new.
 */
export function routeChanges(was: Team, now: Team): Consequence[] {
  if (dequal(wiringOf(was), wiringOf(now))) return [];
  const groups = new Map<string, { parting: Parting; cases: Set<string> }>();
  for (const scenario of trialsFor([was, now])) {
    for (const parting of findPartings({ was, now }, scenario)) {
      const key = `${parting.effect} ${parting.note}`;
      const group = groups.get(key) ?? { parting, cases: new Set() };
      groups.set(key, group);
      if (parting.when) group.cases.add(parting.when);
    }
  }
  const lines = [...groups.values()].map(({ parting, cases }) => lineOf(parting, cases));
  const rest = lines.sort(byWeight).splice(MOST_LINES);
  if (rest.length > 0) {
    const text = plural(rest.length, "more route changes", "more routes change");
    const detail = rest.map((line) => `${line.text}.`);
    lines.push(consequence("routing", "neutral", text, detail));
  }
  return lines.length > 0 ? lines : unseenChanges(was, now);
}

/** All that a run depends on. */
function wiringOf({ members, pattern, coordinator, workflows, ...team }: Team): unknown {
  const contracts = members.map(({ prompt, soul, description, tools, model, ...rest }) => rest);
  const { policies, resources, sharedContext } = team;
  return [contracts, pattern, coordinator, workflows, policies, resources, sharedContext];
}

/** Generated failures are left out: they name failure modes by their wording. */
function trialsFor(teams: readonly Team[]): Scenario[] {
  const generated = teams.flatMap(generateScenarios).filter(({ faults }) => faults.length === 0);
  const all = [...generated, ...teams.flatMap(({ scenarios }) => scenarios)];
  return [...new Map(all.map((scenario) => [scriptKey(scenario), scenario])).values()];
}

/** What a scenario gives a run, whatever it is called and expects. */
export function scriptKey({ id, name, kind, expected, ...script }: Scenario): string {
  return JSON.stringify(script);
}

function lineOf({ tone, effect, note }: Parting, cases: ReadonlySet<string>): Consequence {
  const [first, ...others] = [...cases].sort(
    (a, b) => a.length - b.length || a.localeCompare(b, "en", { numeric: true }),
  );
  const text = first
    ? `When ${first}, ${effect}`
    : effect.charAt(0).toUpperCase() + effect.slice(1);
  const also = others.length > 0 ? ` Also when ${others.slice(0, MOST_CASES).join("; ")}.` : "";
  return consequence("routing", tone, text, [`${note}${also}`.trim()]);
}

/** An edited rule is more than wording, even where no run takes another route by it. */
function unseenChanges(was: Team, now: Team): Consequence[] {
  const edited = now.members.flatMap((member) => {
    const old = findMember(was, member.id);
    const parts = (["handoffs", "escalations", "doneWhen"] as const).filter(
      (part) => old && !dequal(old[part], member[part]),
    );
    return parts.map((part) => `The ${code(part)} of ${code(member.id)}.`);
  });
  if (!dequal(was.workflows, now.workflows)) edited.push("The workflows.");
  if (edited.length === 0) return [];
  return [
    consequence("routing", "neutral", "Rules change, but no dry run goes another way", edited),
  ];
}
