import type { Member } from "@/lib/team/member";
import { findMember, type Team } from "@/lib/team/team";
import { slugFor } from "@/lib/text/slug-for";
import { firstFree } from "@/lib/text/slugify";
import type { Loss } from "../format";
import { addedCoordinator } from "./added-coordinator";
import { approximated } from "./team-losses";

export interface HostedTeam {
  /** Its coordinator comes first, and its ids are unique names that the host takes. */
  team: Team;
  coordinator: Member;
  workers: Member[];
  /** The team had no coordinator of its own. */
  isAdded: boolean;
  losses: Loss[];
}

/** The id itself where every host and file system takes it, or else a slug for it. */
export function usableId({ id, role }: Member): string {
  return /^[a-z][a-z\d_-]{0,63}$/.test(id) ? id : slugFor(id || role);
}

/** The team as a host that delegates needs it. `nameFor` says what the host would call a member. */
export function hostTeam(
  original: Team,
  nameFor: (member: Member, coordinates: boolean) => string = usableId,
): HostedTeam {
  const own =
    findMember(original, original.coordinator) ??
    original.members.find(({ roleType }) => roleType === "coordinator");
  const leader = own ?? addedCoordinator(original);
  const others = original.members.filter((member) => member !== leader);
  // A worker that must give way takes no name that another has by right.
  const byRight = new Set(others.map((member) => nameFor(member, false)));
  const names = new Map([[leader, nameFor(leader, true)]]);
  for (const member of others) {
    const wanted = nameFor(member, false);
    const used = new Set(names.values());
    const isTaken = (name: string) => used.has(name) || (name !== wanted && byRight.has(name));
    names.set(member, firstFree(wanted, isTaken));
  }

  const renamed = [...names].filter(([member]) => member !== leader || own);
  // Of two members with one id, references mean the first.
  const byId = new Map(renamed.toReversed().map(([{ id }, name]) => [id, name]));
  const rename = (id: string) => byId.get(id) ?? id;
  const hosted = (member: Member): Member => ({
    ...member,
    id: names.get(member) ?? member.id,
    handoffs: member.handoffs.map((handoff) => ({ ...handoff, target: rename(handoff.target) })),
  });
  const coordinator = hosted(leader);
  const workers = others.map(hosted);
  const workflows = original.workflows.map((workflow) => ({
    ...workflow,
    steps: workflow.steps.map((step) => ({
      ...step,
      member: rename(step.member),
      inputFrom: rename(step.inputFrom),
      outputTo: rename(step.outputTo),
    })),
  }));

  const losses = renamed
    .filter(([{ id }, name]) => id !== name)
    .map(([{ id }, name]) => approximated("id", `The member \`${id}\` is called \`${name}\`.`));
  if (!own) {
    const message = `The team has no coordinator, so \`${coordinator.id}\` is added to hand out the work.`;
    losses.push(approximated("coordinator", message));
  }
  const members = [coordinator, ...workers];
  const team = { ...original, coordinator: coordinator.id, members, workflows };
  return { team, coordinator, workers, isAdded: !own, losses };
}
