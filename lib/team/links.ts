import type { Handoff, Member } from "./member";
import { entryOf, findMember, type Team, type Workflow } from "./team";
import type { TeamPath } from "./team-path";

/** One way in which work gets from a member to another. Either end may name nobody. */
export type Link = { from: string; to: string } & (
  | { kind: "handoff"; handoff: Handoff; path: TeamPath }
  | { kind: "step"; workflow: Workflow; path: TeamPath }
  /** A coordinator with no handoffs to follow chooses a worker itself. */
  | { kind: "dispatch" }
);
export type HandoffLink = Extract<Link, { kind: "handoff" }>;

export function linksOf(team: Team): Link[] {
  const handoffs = handoffLinksOf(team);
  return [...(handoffs.length > 0 ? handoffs : dispatchLinksOf(team)), ...stepLinksOf(team)];
}

export function handoffLinksOf(team: Team): HandoffLink[] {
  return team.members.flatMap((member, at) =>
    member.handoffs.map((handoff, index) => ({
      kind: "handoff" as const,
      from: member.id,
      to: handoff.target,
      handoff,
      path: ["members", at, "handoffs", index],
    })),
  );
}

function dispatchLinksOf(team: Team): Link[] {
  const coordinator = findMember(team, team.coordinator);
  if (!coordinator) return [];
  // A pipeline's steps already say who follows whom.
  const steps = team.pattern === "pipeline" ? team.workflows.flatMap(({ steps }) => steps) : [];
  return team.members
    .filter(({ id }) => id !== coordinator.id && steps.every(({ member }) => member !== id))
    .map(({ id }) => ({ kind: "dispatch", from: coordinator.id, to: id }));
}

function stepLinksOf(team: Team): Link[] {
  return team.workflows.flatMap((workflow, at) =>
    workflow.steps.flatMap(({ member, outputTo }, index) => {
      const next = workflow.steps[index + 1]?.member;
      const takers = new Set([next, findMember(team, outputTo)?.id]);
      const path = ["workflows", at, "steps", index];
      return [...takers].flatMap((to) =>
        to && to !== member ? [{ kind: "step" as const, from: member, to, workflow, path }] : [],
      );
    }),
  );
}

/** The members at which work can begin, the entry first. */
export function startsOf(team: Team): Member[] {
  const starts = [
    entryOf(team),
    ...team.members.filter(({ triggers }) => triggers.length > 0),
    ...team.workflows.map(({ steps }) => findMember(team, steps[0]?.member ?? null)),
  ];
  return [...new Set(starts)].filter((member) => member !== undefined);
}
