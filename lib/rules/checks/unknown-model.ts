import { MODEL_ALIASES } from "@/lib/agent/vocabulary";
import { chooseValue } from "@/lib/rules/fixes";
import { hostName, isReadByClaude } from "@/lib/rules/host-reading";
import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { suggest } from "@/lib/rules/suggest";
import { listOf, quote } from "@/lib/rules/wording";

const CLAUDE_ALIASES: readonly string[] = MODEL_ALIASES;
const OTHER_MAKERS = /^(?:gpt-|gemini-|o\d\b)/i;

export const unknownModel: Rule = {
  id: "unknown-model",
  severity: "warning",
  title: "The model is one that the host can run",
  why: "A host loads any model name, and fails only when the agent is called. New models keep appearing, so only misspelt aliases and another maker's models are reported.",
  fixable: true,
  judges: "file",
  check(subject) {
    const model = entryNamed(subject, "model")?.value;
    if (typeof model !== "string") return [];
    const isClaude = isReadByClaude(subject);
    const isAlias = CLAUDE_ALIASES.includes(model);
    const isWrong = isClaude
      ? !isAlias && (suggest(model, CLAUDE_ALIASES) !== null || OTHER_MAKERS.test(model))
      : isAlias && (model !== "inherit" || subject.format.id === "codex");
    if (!isWrong) return [];
    return [
      {
        field: "model",
        message: `${hostName(subject)} has no model ${quote(model)}, so calls to the agent are likely to fail.`,
        remedy: isClaude
          ? `Use ${listOf([...CLAUDE_ALIASES, "a full Claude model id"], "or")}.`
          : "Name one of this host's models, or leave the key out.",
        fix: isClaude ? chooseValue("model", model, CLAUDE_ALIASES) : null,
      },
    ];
  },
};
