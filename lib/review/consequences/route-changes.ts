import { dequal } from "dequal";
import { code } from "@/lib/rules/wording";
import { findMember, type Team } from "@/lib/team/team";
import { plural } from "@/lib/text/plural";
import { upperFirst } from "@/lib/text/upper-first";
import { byWeight, type Consequence, consequence } from "./consequence";
import { findPartings, type Parting } from "./find-partings";
import { trialsFor } from "./trials";

const MOST_LINES = 12;
const MOST_CASES = 3;

/**
 * Runs the same work through both teams: the scenarios of each, and each one's boundaries. What a
 * scenario expects plays no part, so confirming a new route does not hide that it is new.
 */
export function routeChanges(was: Team, now: Team): Consequence[] {
  const { scenarios, leftOut } = trialsFor(was, now);
  const groups = new Map<string, { parting: Parting; cases: Set<string> }>();
  for (const scenario of scenarios) {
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
  if (lines.length === 0) lines.push(...unseenChanges(was, now));
  if (leftOut > 0) {
    const text = `Only ${scenarios.length} of ${plural(scenarios.length + leftOut, "dry run")} were compared`;
    lines.push(
      consequence("tests", "neutral", text, ["Those about the edited members came first."]),
    );
  }
  return lines;
}

function lineOf({ tone, effect, note }: Parting, cases: ReadonlySet<string>): Consequence {
  const [first, ...others] = [...cases].sort(
    (a, b) => a.length - b.length || a.localeCompare(b, "en", { numeric: true }),
  );
  const text = first ? `When ${first}, ${effect}` : upperFirst(effect);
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
