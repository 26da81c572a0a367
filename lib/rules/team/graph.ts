import { type Link, linksOf, startsOf } from "@/lib/team/links";
import type { Team } from "@/lib/team/team";
import { suggestMember } from "./suggest-member";

/** Members by id, and which can pass work to which. */
export interface Graph {
  /** The members that work can get to from these, nearest first, and these themselves. */
  after(...ids: string[]): Set<string>;
  /** The members that work can get to these from, nearest first, and these themselves. */
  before(...ids: string[]): Set<string>;
}

export function graphOf(links: readonly Pick<Link, "from" | "to">[]): Graph {
  const [forward, backward] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const { from, to } of links) {
    forward.set(from, [...(forward.get(from) ?? []), to]);
    backward.set(to, [...(backward.get(to) ?? []), from]);
  }
  return { after: (...ids) => walk(forward, ids), before: (...ids) => walk(backward, ids) };
}

function walk(next: ReadonlyMap<string, string[]>, ids: readonly string[]): Set<string> {
  const reached = new Set(ids);
  for (const id of reached) for (const other of next.get(id) ?? []) reached.add(other);
  return reached;
}

export interface Routes extends Graph {
  links: Link[];
  starts: string[];
}

const known = new WeakMap<Team, Routes>();

/** A misspelt name counts as the member that it suggests, so that one slip gives one finding. */
export function routesOf(team: Team): Routes {
  const cached = known.get(team);
  if (cached) return cached;
  const ids = new Set(team.members.map(({ id }) => id));
  const meant = (name: string) => (ids.has(name) ? name : (suggestMember(team, name) ?? name));
  const mended = {
    ...team,
    coordinator: team.coordinator && meant(team.coordinator),
    workflows: team.workflows.map((workflow) => ({
      ...workflow,
      steps: workflow.steps.map((step) => ({ ...step, member: meant(step.member) })),
    })),
  };
  const links = linksOf(mended).map((link) => ({ ...link, to: meant(link.to) }));
  const routes = { ...graphOf(links), links, starts: startsOf(mended).map(({ id }) => id) };
  known.set(team, routes);
  return routes;
}
