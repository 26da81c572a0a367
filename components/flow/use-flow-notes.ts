import { useMemo } from "react";
import type { AgentField } from "@/lib/agent/agent";
import type { AnswerField, Answers } from "@/lib/agent/answers";
import { missingAnswers } from "@/lib/agent/compose/missing-answers";
import type { AgentContent } from "@/lib/formats/content";
import { checkContent } from "@/lib/rules/check";
import type { RuleSettings } from "@/lib/rules/settings";
import type { Note } from "../fields/field";

/** The answer that each of the agent's fields is composed from, where it is just one. */
const SOURCES: Partial<Record<string, AnswerField>> = {
  name: "name",
  description: "summary",
  tools: "tools",
  model: "model",
  color: "color",
  division: "division",
  tags: "tags",
  targets: "targets",
} satisfies Partial<Record<AgentField, AnswerField>>;

/** What is missing from the answers, and what the rules find in the file composed from them. */
export function useFlowNotes(
  answers: Answers,
  content: AgentContent,
  settings: RuleSettings,
): Note[] {
  return useMemo(() => {
    const asks = missingAnswers(answers).map(
      ({ field, ask, required }): Note => ({
        field,
        severity: required ? "error" : "info",
        message: ask,
        remedy: "",
        fix: null,
      }),
    );
    const required = asks.filter(({ severity }) => severity === "error");
    const findings = checkContent(content, { settings })
      // A fix would edit the composed file, which the next keystroke composes afresh.
      .map(
        (finding): Note => ({
          ...finding,
          field: SOURCES[finding.field ?? "prompt"] ?? null,
          fix: null,
        }),
      )
      .filter(({ field, severity }) =>
        field
          ? !required.some((ask) => ask.field === field)
          : severity !== "error" || required.length === 0,
      );
    return [...asks, ...findings];
  }, [answers, content, settings]);
}
