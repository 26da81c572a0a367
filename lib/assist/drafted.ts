import { z } from "zod";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { mergeText } from "@/lib/release/merge-text";
import { hardRulesOf, holdsRule } from "./hard-rules";

/** A model's prompt that was accepted in the agent flow, and the composer's that it replaced. */
export const draftedSchema = z.object({ base: z.string(), text: z.string(), model: z.string() });
export type Drafted = z.infer<typeof draftedSchema>;

/**
 * The model's prompt, with what later answers have changed in the composer's. Null if they touch
 * lines that it reworded, or a hard rule is missing: the answers come first, so it is set aside.
 */
export function draftedPrompt(composed: AgentContent, { base, text }: Drafted): string | null {
  const { agent } = readContent(composed);
  const { ours, clean } = mergeText(`${base}\n`, `${agent.prompt}\n`, `${text}\n`);
  const keepsRules = hardRulesOf({ kind: "agent", agent }).every((rule) => holdsRule(ours, rule));
  return clean && keepsRules ? ours.trimEnd() : null;
}

export function withDrafted(composed: AgentContent, drafted: Drafted | null): AgentContent {
  const prompt = drafted && draftedPrompt(composed, drafted);
  return prompt ? changeContent(composed, { prompt }) : composed;
}
