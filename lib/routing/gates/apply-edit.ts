import { dequal } from "dequal";
import type { Agent } from "@/lib/agent/agent";
import { withTriggerCases } from "@/lib/agent/compose/trigger-cases";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { checkContent } from "@/lib/rules/check";
import type { RuleSettings } from "@/lib/rules/settings";
import type { BoundaryEdit } from "../boundary";
import { withClause } from "../with-clause";

/** An edit that the live version also has went out with it, and is the neighbour's own since. */
export function pendingEdits(agent: Agent, live: Agent | null): BoundaryEdit[] {
  const edits = agent.boundaryEdits.filter(
    (edit) => !live?.boundaryEdits.some((earlier) => dequal(earlier, edit)),
  );
  return [...new Map(edits.map((edit) => [edit.id, edit])).values()];
}

/** The neighbour with the clause that `owner` asks for, and the prompts confirmed for it. */
export function applyEdit(
  content: AgentContent,
  { topic, prompts }: Omit<BoundaryEdit, "id">,
  owner: string,
): AgentContent {
  const { description, triggerCases } = readContent(content).agent;
  return changeContent(content, {
    description: topic.trim() ? withClause(description, topic, owner) : description,
    triggerCases: withTriggerCases(triggerCases, prompts, true),
  });
}

/** An adopted neighbour may have errors of its own, which are no reason to refuse a clause. */
export function errorsAdded(
  before: AgentContent,
  after: AgentContent,
  settings: RuleSettings,
): string[] {
  const errorsOf = (content: AgentContent) =>
    checkContent(content, { settings }).filter(({ severity }) => severity === "error");
  const known = new Set(errorsOf(before).map(({ rule }) => rule));
  return errorsOf(after)
    .filter(({ rule }) => !known.has(rule))
    .map(({ message }) => message);
}
