import type { Member } from "./member";
import { referencesIn } from "./references";
import type { Team } from "./team";
import { applyChanges } from "./team-path";

/** Gives a member a new id, and has everything that named it follow. */
export function renameMember(team: Team, index: number, to: string): Team {
  const from = team.members[index]?.id;
  const members = team.members.map((member, at) => (at === index ? { ...member, id: to } : member));
  // While two members share an id, whatever names it may mean the other.
  if (!from || members.some(({ id }) => id === from)) return { ...team, members };

  const references = referencesIn(team).filter(({ name }) => name === from);
  return applyChanges(
    { ...team, members },
    references.map((reference) => reference.rename(to)),
  );
}

/**
 * Takes out a member with the handoffs to it, its steps and its grants. Scenarios stay, and so
 * fail: they show which work has lost its way.
 */
export function removeMember(team: Team, index: number): Team {
  const id = team.members[index]?.id;
  const members = team.members.toSpliced(index, 1);
  if (members.some((member) => member.id === id)) return { ...team, members };
  const { resources, sharedContext } = team;
  // An empty list restricts nothing, so a list's last grant stays, and a rule points it out.
  const without = <Grant>(grants: Grant[], isOwn: (grant: Grant) => boolean) =>
    grants.every(isOwn) ? grants : grants.filter((grant) => !isOwn(grant));
  return {
    ...team,
    resources: {
      ...resources,
      dataStores: resources.dataStores.map((store) => ({
        ...store,
        access: without(store.access, (name) => name === id),
      })),
    },
    sharedContext: sharedContext && {
      ...sharedContext,
      access: without(sharedContext.access, ({ member }) => member === id),
    },
    coordinator: team.coordinator === id ? null : team.coordinator,
    members: members.map((member) => ({
      ...member,
      handoffs: member.handoffs.filter(({ target }) => target !== id),
    })),
    workflows: team.workflows.map((workflow) => ({
      ...workflow,
      steps: workflow.steps.filter(({ member }) => member !== id),
    })),
  };
}

/** A team has one coordinator, so the member that was it becomes a specialist. */
export function appointCoordinator(team: Team, id: string): Team {
  const members = team.members.map((member): Member => {
    if (member.id === id) return { ...member, roleType: "coordinator" };
    return member.roleType === "coordinator" ? { ...member, roleType: "specialist" } : member;
  });
  return { ...team, coordinator: id, members };
}
