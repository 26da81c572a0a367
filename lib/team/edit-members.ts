import { firstFree } from "@/lib/text/slugify";
import { mayUse } from "./dry-run/access";
import type { Member } from "./member";
import { referencesIn } from "./references";
import { type DataStore, findMember, type Team } from "./team";
import { applyChanges } from "./team-path";

/** Adds a member under a free id, and lets it into the stores that its tools reach. */
export function addMember(team: Team, newcomer: Member): Team {
  const id = firstFree(newcomer.id, (taken) => findMember(team, taken) !== undefined);
  const member = { ...newcomer, id };
  const dataStores = team.resources.dataStores.map((store) => {
    const isShutOut = mayUse(team, member, { permission: "read", place: store.name }) === false;
    return isShutOut && reaches(member, store)
      ? { ...store, access: [...store.access, id] }
      : store;
  });
  const resources = { ...team.resources, dataStores };
  return { ...team, members: [...team.members, member], resources };
}

/** A file has no tool of its own, so there it is the prompt that sends a member to it. */
function reaches({ tools, prompt }: Member, { name, type }: DataStore): boolean {
  const granted = tools.allow ?? [];
  if (granted.some((tool) => `${tool}__`.startsWith(`mcp__${name}__`))) return true;
  const isNamed = prompt.toLowerCase().includes(name.replaceAll("-", " "));
  return type === "file" && granted.includes("Grep") && isNamed;
}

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
