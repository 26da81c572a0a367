import { code } from "@/lib/rules/wording";
import { type HandoffLink, handoffLinksOf, startsOf } from "@/lib/team/links";
import { findMember, type Team } from "@/lib/team/team";
import { fieldName } from "@/lib/team/team-path";
import type { Pattern } from "@/lib/team/vocabulary";
import { endlessLoopsOf } from "../loops";
import type { TeamRule } from "../team-rule";

interface Shape {
  breaches(team: Team, links: readonly HandoffLink[]): HandoffLink[];
  because: string;
  remedy: string;
}

const SHAPES: Record<Exclude<Pattern, "mesh">, Shape> = {
  "hub-and-spoke": {
    breaches: pastTheHub,
    because: "in hub-and-spoke, work returns to the coordinator",
    remedy: "Hand it to the coordinator to route on, or make the team a pipeline or a mesh.",
  },
  pipeline: {
    breaches: backwards,
    because: "in a pipeline, work never goes back",
    remedy: "Remove this handoff, or make the team hub-and-spoke or a mesh.",
  },
  broadcast: {
    breaches: betweenConsumers,
    because: "in a broadcast, consumers do not pass work to each other",
    remedy: "Let the publisher send it, or make the team a mesh.",
  },
};

export const patternContradicted: TeamRule = {
  id: "pattern-contradicted",
  severity: "warning",
  title: "Handoffs follow the team's pattern",
  why: "The pattern decides how a host wires the members together, and a handoff that it has no place for may never be made. A mesh allows any.",
  fixable: false,
  check({ team }) {
    if (team.pattern === "mesh") return [];
    const { breaches, because, remedy } = SHAPES[team.pattern];
    const links = handoffLinksOf(team).filter(
      ({ from, to }) => from !== to && findMember(team, to),
    );
    const found = breaches(team, links);
    if (found.length === 0) return [];
    const looping = endlessLoopsOf(team).flatMap((loop) =>
      loop.links.map(({ path }) => fieldName(path)),
    );
    return found
      .filter(({ path }) => !looping.includes(fieldName(path)))
      .map(({ from, to, path }) => ({
        path: [...path, "target"],
        message: `${code(from)} hands work to ${code(to)}, but ${because}.`,
        remedy,
      }));
  },
};

function pastTheHub(team: Team, links: readonly HandoffLink[]): HandoffLink[] {
  const hub = findMember(team, team.coordinator)?.id;
  return hub === undefined ? [] : links.filter(({ from, to }) => from !== hub && to !== hub);
}

/** The handoffs that lead to a member which the work has passed on its way there. */
function backwards(team: Team, links: readonly HandoffLink[]): HandoffLink[] {
  const visited = new Set<string>();
  const visit = (id: string, passed: readonly string[]): HandoffLink[] => {
    if (visited.has(id)) return [];
    visited.add(id);
    return links
      .filter(({ from }) => from === id)
      .flatMap((link) => (passed.includes(link.to) ? [link] : visit(link.to, [...passed, id])));
  };
  return [...startsOf(team), ...team.members].flatMap(({ id }) => visit(id, []));
}

/** The publisher is the member that most others listen to. */
function betweenConsumers(team: Team, links: readonly HandoffLink[]): HandoffLink[] {
  const audiences = [...startsOf(team), ...team.members].map(({ id }) =>
    links.filter(({ from, to }) => from === id && to !== team.coordinator).map(({ to }) => to),
  );
  const [consumers = []] = audiences.toSorted((a, b) => new Set(b).size - new Set(a).size);
  return links.filter(({ from, to }) => consumers.includes(from) && consumers.includes(to));
}
