import type { Answers } from "@/lib/agent/answers";
import { composeAgent } from "@/lib/agent/compose/compose-agent";
import { changeContent, createContent, readContent } from "@/lib/formats/agent-content";
import { type AgentContent, agentContentSchema } from "@/lib/formats/content";
import { mergeContent } from "@/lib/release/merge-content";

/** The draft with just the change that the revised answers make to what the old ones composed. */
export function recompose(
  draft: AgentContent,
  revised: Answers,
): { content: AgentContent; replacesEdits: boolean } {
  const { answers } = readContent(draft).agent;
  const compose = (from: Answers) => createContent(composeAgent(from), draft.format);
  const { theirs, clean } = mergeContent(answers && compose(answers), draft, compose(revised));
  const merged = agentContentSchema.parse(theirs);
  return { content: changeContent(merged, { answers: revised }), replacesEdits: !clean };
}
