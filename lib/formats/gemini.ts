import type { Agent } from "@/lib/agent/agent";
import { hasAnyKey } from "./dialect/dialect";
import { formatOf } from "./dialect/format-of";
import type { Loss } from "./format";
import { textOf } from "./json";
import { markdown } from "./syntax/markdown";
import { listedTools } from "./translate/listed-tools";
import { splitNames } from "./translate/tool-list";
import { fromHostTool } from "./translate/tool-table";

/** Gemini CLI fills these in, and fails when it is invoked on any other. */
const UNKNOWN_VARIABLE = /\$\{(?!(?:query|cliVersion|activeModel|today)\})(\w+)\}(?=(\w?))/g;

export const gemini = formatOf({
  id: "gemini",
  syntax: markdown,
  folder: ".gemini/agents",
  suffix: ".md",
  scansSubfolders: false,
  keys: [
    { key: "name", doc: "Lower-case letters, digits, hyphens and underscores." },
    { key: "description", doc: "When this agent should get the work." },
    { key: "kind", doc: "Where it runs.", values: ["local"] },
    { key: "display_name", doc: "The name that people see." },
    { key: "tools", doc: "A list of the tools it may use. Left out, it inherits every tool." },
    { key: "mcp_servers", doc: "MCP servers of its own." },
    { key: "model", doc: "The Gemini model it runs on." },
    { key: "temperature", doc: "How varied its answers are." },
    { key: "max_turns", doc: "The most turns it may take." },
    { key: "timeout_mins", doc: "The most minutes it may take." },
  ],
  fields: ["name", "description", "model"],
  tools: listedTools("gemini", "Gemini CLI grants a tool whole or not at all."),
  naming: "key",
  needsPrompt: true,
  validName: /^[a-z0-9][a-z0-9_-]*$/,
  builtInNames: ["codebase_investigator", "cli_help", "generalist", "browser_agent"],
  adapt: withoutVariables,
  recognises: (values) =>
    values.get("kind") === "local" ||
    hasAnyKey(values, ["max_turns", "timeout_mins", "display_name", "mcp_servers"]) ||
    /^gemini-/.test(textOf(values.get("model")) ?? "") ||
    splitNames(values.get("tools")).some(
      (name) => /^(?!mcp__)\w+_/.test(name) && fromHostTool("gemini", name).length > 0,
    ),
});

/** There is no escape. A shell reads `$HOME` as it did `${HOME}`, and JavaScript allows spaces. */
function withoutVariables(agent: Agent): { agent: Agent; losses: Loss[] } {
  const [example] = agent.prompt.match(UNKNOWN_VARIABLE) ?? [];
  if (!example) return { agent, losses: [] };
  const respell = (text: string) =>
    text.replace(UNKNOWN_VARIABLE, (_, word: string, next: string) =>
      /^[A-Z_][A-Z\d_]*$/.test(word) && next === "" ? `$${word}` : `\${ ${word} }`,
    );
  const message = `Gemini CLI fails on a variable it does not know, so \`${example}\` and its like are written as \`${respell(example)}\`.`;
  return {
    agent: { ...agent, prompt: respell(agent.prompt) },
    losses: [{ field: "prompt", fate: "approximated", message, widens: false }],
  };
}
