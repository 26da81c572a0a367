import { hasCoordinator } from "../demands";
import type { TeamRule } from "../team-rule";

export const workersMissing: TeamRule = {
  id: "workers-missing",
  severity: "error",
  title: "A team has at least one worker",
  why: "A coordinator only dispatches, so alone it gets nothing done.",
  fixable: false,
  check({ team: { members, coordinator }, profiles }) {
    const onlyDispatches = hasCoordinator(profiles) ? coordinator : null;
    if (members.some(({ id }) => id !== onlyDispatches)) return [];
    return [
      {
        path: ["members"],
        message: `The team has ${members.length === 0 ? "no members" : "no worker beside its coordinator"}.`,
        remedy: "Add a member that does the work, or design a single agent instead.",
      },
    ];
  },
};
