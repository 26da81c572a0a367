import type { PairedCase, RoutingReport } from "./report";

export interface Exclusion {
  topic: string;
  /** Empty when the work is nobody's. */
  owner: string;
}

type Proposed = readonly { prompt: string; topic: string }[];

/** The topic that was proposed for a prompt that the agent wrongly takes, and whose work it is. */
export function exclusionFor(
  paired: PairedCase,
  proposed: Proposed,
  self: string,
): Exclusion | null {
  const { topic } = proposed.find(({ prompt }) => prompt === paired.prompt) ?? {};
  const owner = paired.shouldTrigger ? paired.owner : (paired.before ?? "");
  return topic ? { topic, owner: owner === self ? "" : owner } : null;
}

/** One for each regression that it causes by taking a prompt. A miss stops nothing, so it gets none. */
export function exclusionsToPass({ name, cases }: RoutingReport, proposed: Proposed): Exclusion[] {
  const all = cases
    .filter(({ outcome }) => outcome === "regression")
    .flatMap((paired) => exclusionFor(paired, proposed, name) ?? []);
  return [...new Map(all.map((one) => [one.topic, one])).values()];
}
