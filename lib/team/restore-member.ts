import { dequal } from "dequal";
import { findMember, type Team } from "./team";

/**
 * Undoes `removeMember(before, index)` in the team as it is `now`, which others may have edited.
 * Where nothing else has changed, the answer is `before` itself.
 */
export function restoreMember(now: Team, before: Team, index: number): Team {
  const member = before.members[index];
  if (!member) return now;
  const { id } = member;
  const namesakes = ({ members }: Team): number => members.filter((one) => one.id === id).length;
  if (namesakes(now) >= namesakes(before)) return now;

  const members = now.members.map((other) => {
    const { handoffs = [] } = findMember(before, other.id) ?? {};
    return { ...other, handoffs: putBack(other.handoffs, handoffs, ({ target }) => target === id) };
  });
  const workflows = now.workflows.map((workflow) => {
    const { steps = [] } = before.workflows.find(({ name }) => name === workflow.name) ?? {};
    return { ...workflow, steps: putBack(workflow.steps, steps, (step) => step.member === id) };
  });
  const dataStores = now.resources.dataStores.map((store) => {
    const { access = [] } =
      before.resources.dataStores.find(({ name }) => name === store.name) ?? {};
    return { ...store, access: putBack(store.access, access, (name) => name === id) };
  });
  const grants = before.sharedContext?.access ?? [];
  const restored: Team = {
    ...now,
    coordinator: now.coordinator ?? (before.coordinator === id ? id : null),
    members: members.toSpliced(index, 0, member),
    workflows,
    resources: { ...now.resources, dataStores },
    sharedContext: now.sharedContext && {
      ...now.sharedContext,
      access: putBack(now.sharedContext.access, grants, (grant) => grant.member === id),
    },
  };
  return dequal(restored, before) ? before : restored;
}

/** Each of the member's own items goes back to its place, unless the list still has them. */
function putBack<Item>(now: Item[], before: Item[], isOwn: (item: Item) => boolean): Item[] {
  if (now.some(isOwn)) return now;
  return before.reduce((list, item, at) => (isOwn(item) ? list.toSpliced(at, 0, item) : list), now);
}
