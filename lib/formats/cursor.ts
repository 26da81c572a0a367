import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { hasAnyKey } from "./dialect/dialect";
import { formatOf } from "./dialect/format-of";
import type { Loss } from "./format";
import { textOf } from "./json";
import { markdown } from "./syntax/markdown";
import { grants, grantsSome, INHERIT_ALL, isSamePolicy, WRITING_TOOLS } from "./translate/access";
import { toolLosses } from "./translate/tool-losses";

const BOOLEAN = ["true", "false"];
const WHY = "Cursor has no list of tools, only `readonly`.";

/** `readonly` stops edits and commands that change anything, which no other host's shell can. */
const READ_ONLY: ToolPolicy = { allow: null, deny: [...WRITING_TOOLS, "Bash"] };

export const cursor = formatOf({
  id: "cursor",
  syntax: markdown,
  folder: ".cursor/agents",
  suffix: ".md",
  scansSubfolders: false,
  keys: [
    { key: "name", doc: "Lower-case letters and hyphens. Left out, it is the file's name." },
    { key: "description", doc: "When this agent should get the work." },
    { key: "model", doc: "The model it runs on.", values: ["inherit"] },
    { key: "readonly", doc: "Stops it from changing anything.", values: BOOLEAN },
    { key: "is_background", doc: "Whether it runs in the background.", values: BOOLEAN },
  ],
  fields: ["name", "description", "model"],
  tools: {
    keys: ["readonly"],
    names: [],
    why: WHY,
    saysMore: () => false,
    read: (values) =>
      /^(?:true|yes)$/i.test(textOf(values.get("readonly")) ?? "") ? READ_ONLY : INHERIT_ALL,
    write(policy) {
      const writes = grantsSome(policy, "Write") || grantsSome(policy, "Edit");
      return new Map(writes ? [] : [["readonly", true]]);
    },
    losses,
  },
  naming: "key-or-file",
  validName: /^[a-z0-9][a-z0-9-]*$/,
  headerOptional: true,
  recognises: (values) =>
    hasAnyKey(values, ["readonly", "is_background"]) || values.get("model") === "fast",
});

/** A list of reading tools asks for a read-only agent, and Cursor enforces that. */
function losses(policy: ToolPolicy, written: ToolPolicy, atHome: boolean): Loss[] {
  const isReadOnly = written.deny.length > 0;
  if (!isReadOnly) return toolLosses(policy, written, "Cursor", WHY);
  if (atHome && isSamePolicy(policy, written)) return [];

  const hasShell = grantsSome(policy, "Bash");
  const shell = `${hasShell ? "keeps" : "gains"} the shell (Bash), but only for commands that change nothing.`;
  const noted = (message: string): Loss => {
    return { field: "tools", fate: "approximated", message, widens: false };
  };
  if (policy.allow !== null && grants(policy, "Read")) {
    return [noted(`${WHY} The agent may use any tool that changes nothing. It ${shell}`)];
  }
  // The shell has a sentence of its own, so it is left out of the comparison.
  const others = hasShell ? { ...policy, deny: [...policy.deny, "Bash"] } : policy;
  return [
    ...toolLosses(others, written, "Cursor", WHY),
    noted(`Under Cursor's \`readonly\` the agent ${shell}`),
  ];
}
