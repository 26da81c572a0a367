import { hasAnyKey } from "./dialect/dialect";
import { formatOf } from "./dialect/format-of";
import { textOf } from "./json";
import { markdown } from "./syntax/markdown";
import { listedTools } from "./translate/listed-tools";
import { MODEL_TABLE } from "./translate/model";

const BOOLEAN = ["true", "false"];
const OWN_TOOL =
  /^(?:search|execute|web|codebase|editFiles|runCommands|githubRepo|[\w-]+\/[\w*-]+)$/;

export const copilot = formatOf({
  id: "copilot",
  syntax: markdown,
  folder: ".github/agents",
  suffix: ".agent.md",
  scansSubfolders: false,
  keys: [
    { key: "name", doc: "The name that people see. Left out, it is the file's name." },
    { key: "description", doc: "What this agent does." },
    { key: "argument-hint", doc: "A hint shown in the chat box, in VS Code." },
    { key: "target", doc: "Where it is offered.", values: ["vscode", "github-copilot"] },
    { key: "tools", doc: "The tools it may use. Left out, it has every tool." },
    { key: "agents", doc: "The agents that it may hand work to, in VS Code." },
    { key: "model", doc: "The model it runs on.", values: MODEL_TABLE.map((row) => row.copilot) },
    {
      key: "disable-model-invocation",
      doc: "Stops other agents from calling it.",
      values: BOOLEAN,
    },
    { key: "user-invocable", doc: "Whether people can choose it.", values: BOOLEAN },
    { key: "handoffs", doc: "Buttons that lead on to another agent, in VS Code." },
    { key: "mcp-servers", doc: "MCP servers of its own, for the cloud agent." },
    { key: "metadata", doc: "Notes of your own, as names and values." },
  ],
  fields: ["name", "description", "model"],
  tools: listedTools("copilot", "Copilot grants tools in sets, and cannot scope one."),
  naming: "key-or-file",
  validName: /\S/,
  recognises(values) {
    const tools = values.get("tools");
    return (
      hasAnyKey(values, ["handoffs", "mcp-servers"]) ||
      /^(?:vscode|github-copilot)$/.test(textOf(values.get("target")) ?? "") ||
      /^(?:GPT-|Claude )|\(copilot\)$/.test(textOf(values.get("model")) ?? "") ||
      (Array.isArray(tools) && tools.some((name) => OWN_TOOL.test(textOf(name) ?? "")))
    );
  },
});
