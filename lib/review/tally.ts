import { plural } from "@/lib/text/plural";

export const DECISION_KINDS = ["approved", "changes_requested"] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

export interface Decision {
  personId: string;
  kind: DecisionKind;
  version: number;
}

export interface Person {
  id: string;
  name: string;
}

/** Where one version stands with the people whose decisions count. */
export interface Tally {
  /** By the policy. It is off at 0. */
  required: number;
  approvers: string[];
  objectors: string[];
  /** How many members could approve it at all. */
  possible: number;
}

/**
 * The decision that speaks for a person, out of all that were made, oldest first. An approval
 * belongs to its version. A request for changes also follows the review until its maker decides again.
 */
export function decisionOf(
  personId: string,
  version: number,
  decisions: readonly Decision[],
): Decision | undefined {
  const own = decisions.filter((decision) => decision.personId === personId);
  const latest = own.at(-1);
  if (latest?.kind === "changes_requested") return latest;
  return own.findLast((decision) => decision.version === version) ?? latest;
}

interface Count {
  required: number;
  version: number;
  /** The members who may review and are not among its authors. */
  judges: readonly Person[];
  decisions: readonly Decision[];
}

export function tallyOf({ required, version, judges, decisions }: Count): Tally {
  const tally: Tally = { required, approvers: [], objectors: [], possible: judges.length };
  for (const { id, name } of judges) {
    const decision = decisionOf(id, version, decisions);
    if (decision?.kind === "changes_requested") tally.objectors.push(name);
    else if (decision?.version === version) tally.approvers.push(name);
  }
  return tally;
}

export interface Hold {
  cause: "too-few-members" | "changes" | "approvals";
  /** Follows a version's name: "needs 1 more approval". */
  phrase: string;
  /** Stands in place of a Publish button. */
  label: string;
}

/** Why the policy keeps a version from being published, if it does. */
export function holdOf({ required, approvers, objectors, possible }: Tally): Hold | null {
  if (required === 0) return null;
  if (possible < required) {
    const few = possible === 0 ? "nobody" : `only ${plural(possible, "member")}`;
    const needed = plural(required, "approval");
    return {
      cause: "too-few-members",
      label: "Too few reviewers",
      phrase: `needs ${needed}, but ${few} other than its authors can approve`,
    };
  }
  if (objectors.length > 0)
    return { cause: "changes", label: "Changes requested", phrase: awaitingChanges(objectors) };
  const missing = required - approvers.length;
  if (missing <= 0) return null;
  const more = plural(missing, "more approval");
  return { cause: "approvals", label: `Needs ${more}`, phrase: `needs ${more}` };
}

export function awaitingChanges(objectors: readonly string[]): string {
  return `has a request for changes from ${listNames(objectors)}`;
}

export function listNames(names: readonly string[]): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

/** What a design's pages need to know of its review and of the policy. */
export interface Approval {
  /** The design's open review, and the version that is up in it. */
  review: { id: number; version: number } | null;
  tally: Tally;
}

export function isHeld(approval: Approval | null): boolean {
  return approval !== null && holdOf(approval.tally) !== null;
}
