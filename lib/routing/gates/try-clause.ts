import type { BoundaryEdit, Dispute } from "../boundary";
import { topicFor } from "../clause-topic";
import type { RosterAgent, Router } from "../router";
import { hasClause, withClause } from "../with-clause";
import { pairCases } from "./pair-cases";
import type { ClauseTrial } from "./report";

export interface Resident extends RosterAgent {
  slug: string;
  version: number;
  versionId: string;
}

/** By the neighbour's name, and cut down to what it lacks. */
type Edits = ReadonlyMap<string, Omit<BoundaryEdit, "id">>;

export interface Setting {
  router: Router;
  self: RosterAgent;
  roster: readonly Resident[];
  edits: Edits;
  disputes: readonly Dispute[];
  /** The errors that a clause would give a neighbour's files. */
  errorsOf(neighbour: Resident, topic: string): Promise<string[]>;
}

/**
 * The roster without a namesake, which a rule reports. Prompts confirmed for a neighbour join it
 * here, on both sides of every pairing, so that the sides differ in what is on trial alone.
 */
export function settle(
  live: readonly Resident[],
  self: RosterAgent,
  pending: readonly BoundaryEdit[],
): Pick<Setting, "roster" | "edits"> {
  const edits = new Map<string, Omit<BoundaryEdit, "id">>();
  const roster = live
    .filter(({ name }) => name !== self.name)
    .map((resident) => {
      const edit = pending.find(({ id }) => id === resident.name);
      if (!edit) return resident;
      const wanted = edit.topic.trim();
      const topic = wanted && !hasClause(resident.description, wanted) ? wanted : "";
      const prompts = [...new Set(edit.prompts.map((prompt) => prompt.trim()))].filter(
        (prompt) => prompt && !resident.examples.includes(prompt),
      );
      if (topic || prompts.length > 0) edits.set(resident.name, { topic, prompts });
      return { ...resident, examples: [...resident.examples, ...prompts] };
    });
  return { roster, edits };
}

/** The roster as it would be with the agent in it and these clauses added. */
export function withClauses({ self, roster }: Setting, edits: Edits): RosterAgent[] {
  const edited = roster.map((resident) => {
    const topic = edits.get(resident.name)?.topic;
    if (!topic) return resident;
    return { ...resident, description: withClause(resident.description, topic, self.name) };
  });
  return [...edited, self];
}

/** Pairs a neighbour as it is with the same under its accepted clause, or else a proposed one. */
export async function tryClause(
  setting: Setting,
  neighbour: Resident,
  taken: readonly string[],
): Promise<ClauseTrial | null> {
  const { router, self, edits, disputes } = setting;
  const accepted = edits.get(neighbour.name)?.topic;
  const topic = accepted || topicFor(self, neighbour, taken.length > 0 ? taken : self.examples);
  if (!topic || hasClause(neighbour.description, topic)) return null;
  const under = (clause: string) =>
    withClauses(setting, new Map(edits).set(neighbour.name, { topic: clause, prompts: [] }));
  const owner = neighbour.name;
  const cases = [
    ...neighbour.examples.map((prompt) => ({ prompt, owner, shouldTrigger: true })),
    ...self.examples.map((prompt) => ({ prompt, owner, shouldTrigger: false })),
  ];
  return {
    topic,
    isAccepted: Boolean(accepted),
    description: withClause(neighbour.description, topic, self.name),
    cases: await pairCases(router, { before: under(""), after: under(topic) }, cases, disputes),
    errors: await setting.errorsOf(neighbour, topic),
  };
}
