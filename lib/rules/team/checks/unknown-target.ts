import { isRespelling, suggest } from "@/lib/rules/suggest";
import { code, listOf } from "@/lib/rules/wording";
import { type Reference, referencesIn } from "@/lib/team/references";
import type { Team } from "@/lib/team/team";
import { ESCALATION_TARGETS, ROLE_TYPES } from "@/lib/team/vocabulary";
import { plural } from "@/lib/text/plural";
import { suggestMember } from "../suggest-member";
import type { TeamProblem, TeamRule } from "../team-rule";

const OPENINGS: Record<Reference["kind"], string> = {
  coordinator: "The coordinator is",
  handoff: "A handoff goes to",
  step: "A workflow's step is given to",
  port: "A workflow's step exchanges data with",
  grant: "Access is granted to",
  scenario: "A scenario names",
};
const DECIDES_THE_ROUTE: readonly Reference["kind"][] = ["coordinator", "handoff", "step"];
const GROUPS = ["*", "all", ...ROLE_TYPES.flatMap((type) => [type, `${type}s`])];
const AN_ENDING = /^(?:end|done|finish(?:ed)?|complete(?:d)?|stop|none|结束|完成)$/i;

export const unknownTarget: TeamRule = {
  id: "unknown-target",
  severity: "error",
  title: "Every member that is named exists",
  why: "Work that is handed to an unknown name is lost. In an access list or a scenario, this is a warning. A name is reported once, and its fix changes it everywhere.",
  fixable: true,
  check({ team }) {
    const ids = new Set(team.members.map(({ id }) => id));
    const byName = new Map<string, [Reference, ...Reference[]]>();
    for (const reference of referencesIn(team)) {
      if (ids.has(reference.name) || isOtherThing(team, reference)) continue;
      const others = byName.get(reference.name);
      if (others) others.push(reference);
      else byName.set(reference.name, [reference]);
    }
    return Array.from(byName.values(), (references) => describe(team, references));
  },
};

function isOtherThing(team: Team, { kind, name }: Reference): boolean {
  if (kind === "grant") return GROUPS.includes(name);
  if (kind !== "port") return false;
  // A step may take from or give to anything outside the team, so only a near miss is a fault.
  return storesOf(team).includes(name) || meantBy(team, kind, name) === null;
}

function storesOf({ resources }: Team): string[] {
  return ["trigger", "shared_context", ...resources.dataStores.map(({ name }) => name)];
}

function meantBy(team: Team, kind: Reference["kind"], name: string): string | null {
  if (name === "") return null;
  if (kind === "port")
    return suggest(name, [...team.members.map(({ id }) => id), ...storesOf(team)]);
  return suggestMember(team, name) ?? (kind === "grant" ? suggest(name, ROLE_TYPES) : null);
}

function describe(team: Team, references: readonly [Reference, ...Reference[]]): TeamProblem {
  const first = references.find(({ kind }) => DECIDES_THE_ROUTE.includes(kind)) ?? references[0];
  const { kind, name, path } = first;
  const meant = meantBy(team, kind, name);
  const target = name === "" ? "nobody" : `${code(name)}, which does not exist`;
  const others = references.length - 1;
  const elsewhere = others > 0 ? ` The same stands in ${plural(others, "more place")}.` : "";
  const problem: TeamProblem = {
    path,
    severity: DECIDES_THE_ROUTE.includes(kind) ? "error" : "warning",
    message: `${OPENINGS[kind]} ${target}.${elsewhere}`,
    remedy: meant ? `Did you mean ${code(meant)}?` : remedyFor(team, first),
  };
  if (meant === null) return problem;
  const changes = references.map((reference) => reference.rename(meant));
  // To respell a grant would give access that nobody has today.
  const safe = isRespelling(name, meant) && references.every((other) => other.kind !== "grant");
  return { ...problem, fix: { title: `Change to ${meant}`, safe, kind: "team", changes } };
}

function remedyFor({ members }: Team, { kind, name }: Reference): string {
  if (kind === "handoff" && ESCALATION_TARGETS.some((person) => isRespelling(person, name))) {
    return "A handoff goes to a member. To call in a person, add an escalation.";
  }
  if (kind === "handoff" && AN_ENDING.test(name)) {
    return "A handoff goes to a member. To end the work, move its condition to “done when”.";
  }
  if (members.length === 0) return "Add that member.";
  return `Add that member, or name another. The team has ${listOf(members.map(({ id }) => code(id)))}.`;
}
