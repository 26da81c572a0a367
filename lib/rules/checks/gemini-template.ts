import { replaceText } from "@/lib/rules/fixes";
import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";

const VARIABLE = /\$\{(\w+)\}/g;
const FILLED_IN = new Set(["query", "cliVersion", "activeModel", "today"]);

export const geminiTemplate: Rule = {
  id: "gemini-template",
  severity: "error",
  title: "A Gemini prompt has no unknown template variable",
  why: "Gemini CLI takes a word in braces after a dollar sign for a variable, even in a code fence. The agent loads, and every call to it fails.",
  fixable: true,
  judges: "file",
  check({ file, reading: { promptSpan } }) {
    return [...file.text.slice(promptSpan.start, promptSpan.end).matchAll(VARIABLE)]
      .filter(([, word = ""]) => !FILLED_IN.has(word))
      .map(({ 0: written, 1: word, index }) => {
        const span = {
          start: promptSpan.start + index,
          end: promptSpan.start + index + written.length,
        };
        return {
          field: "prompt",
          span,
          message: `Gemini CLI takes ${quote(written)} for a variable with no value, so every call to the agent fails.`,
          remedy: "Leave out the braces in shell code, or put spaces inside them.",
          fix: replaceText("Leave out the braces", span, `$${word}`, false),
        };
      });
  },
};
