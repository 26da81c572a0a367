import {
  COUNT,
  type FieldType,
  findUnknownKey,
  findWrongType,
  MAP,
  mapOf,
  NUMBER,
  oneOf,
  TEXT,
  TEXT_LIST,
  textOr,
} from "./field-types";
import { fileName, type HostFile, whyNoFrontmatter } from "./host-file";
import { type HostView, invalidYaml, refused } from "./host-view";
import { inMusterNames } from "./muster-names";
import { type Fields, fieldsOf, parseAsJsYaml } from "./parse-yaml";

const FRONTMATTER = /^---\r?\n([\s\S]*?)\r?\n---(?:\r?\n([\s\S]*))?/;
const TEMPLATE_INPUTS = ["query", "cliVersion", "activeModel", "today"];
const MCP_TOOL = /^mcp_(\*|[a-z0-9.:-]+_(\*|_*[a-z0-9.:-][\w.:-]*))$/i;

const BUILT_IN_TOOLS = new Set([
  "activate_skill",
  "ask_user",
  "complete_task",
  "enter_plan_mode",
  "exit_plan_mode",
  "get_internal_docs",
  "glob",
  "google_web_search",
  "grep_search",
  "invoke_agent",
  "list_directory",
  "list_mcp_resources",
  "read_file",
  "read_many_files",
  "read_mcp_resource",
  "replace",
  "run_shell_command",
  "search_file_content",
  "tracker_add_dependency",
  "tracker_create_task",
  "tracker_get_task",
  "tracker_list_tasks",
  "tracker_update_task",
  "tracker_visualize",
  "update_topic",
  "web_fetch",
  "write_file",
  "write_todos",
]);

const NAME: FieldType = {
  expected: "lower-case letters, digits, hyphens and underscores",
  accepts: (value) => /^[a-z0-9_-]+$/.test(textOr(value, "")),
};

const LOCAL_TYPES: Record<string, FieldType> = {
  kind: oneOf("local"),
  name: NAME,
  description: { expected: "some text", accepts: (value) => textOr(value, "") !== "" },
  display_name: TEXT,
  tools: TEXT_LIST,
  mcp_servers: mapOf(MAP, "a map from names to servers"),
  model: TEXT,
  temperature: NUMBER,
  max_turns: COUNT,
  timeout_mins: COUNT,
};

/** A remote agent is a pointer to a service, which brings its own prompt and tools. */
const REMOTE_TYPES: Record<string, FieldType> = {
  kind: oneOf("remote"),
  name: NAME,
  description: TEXT,
  display_name: TEXT,
  agent_card_url: TEXT,
  agent_card_json: TEXT,
  auth: MAP,
};

const APPROVAL =
  "In a project, Gemini CLI asks you to approve the agent, and again after each edit.";

export function seeAsGemini(file: HostFile): HostView {
  if (fileName(file).startsWith("_")) return refused("A file whose name starts with _ is skipped.");
  if (file.text.startsWith("\uFEFF")) return refused("The file starts with a byte-order mark.");
  const [, source, prompt] = FRONTMATTER.exec(file.text) ?? [];
  if (source === undefined) return refused(whyNoFrontmatter(file));
  const parsed = parseAsJsYaml(source);
  if (!parsed.ok) return refused(invalidYaml(parsed.problem));

  const fields = fieldsOf(parsed.value);
  const isRemote = "agent_card_url" in fields || "agent_card_json" in fields;
  const fault = isRemote
    ? findFault(fields, REMOTE_TYPES, ["name"])
    : findFault(fields, LOCAL_TYPES, ["name", "description"]);
  if (fault) return refused(fault);

  const listed = Array.isArray(fields.tools)
    ? fields.tools.map((tool) => (tool && typeof tool === "object" ? "" : String(tool)))
    : null;
  const unknownTool = listed?.find((tool) => !isToolName(tool));
  if (unknownTool !== undefined) return refused(`No tool is called ${unknownTool}.`);

  const failsWhenCalled = isRemote ? null : findPromptFault(prompt);
  return {
    loads: true,
    name: textOr(fields.name, ""),
    description: textOr(fields.description, ""),
    tools: isRemote ? [] : grantedOf(listed),
    denied: [],
    notes: [APPROVAL],
    ...(failsWhenCalled && { failsWhenCalled }),
  };
}

function findFault(
  fields: Fields,
  types: Record<string, FieldType>,
  required: string[],
): string | null {
  const missing = required.find((key) => !Object.hasOwn(fields, key));
  if (missing) return `There is no text for ${missing}.`;
  return findUnknownKey(fields, types) ?? findWrongType(fields, types);
}

function findPromptFault(prompt: string | undefined): string | null {
  if (prompt === undefined)
    return "It has no prompt. Even a space after the closing --- hides one.";
  if (!prompt.trim()) return "It has no prompt.";
  const variables = prompt.match(/\$\{\w+\}/g) ?? [];
  const unknown = variables.find((variable) => !TEMPLATE_INPUTS.includes(variable.slice(2, -1)));
  return unknown ? `It takes ${unknown} in the prompt for a variable, which has no value.` : null;
}

function grantedOf(listed: string[] | null): string[] | null {
  if (!listed || listed.includes("*")) return null;
  // One agent can never call another.
  const usable = listed.filter((tool) => tool !== "invoke_agent");
  return inMusterNames("gemini", usable);
}

function isToolName(name: string): boolean {
  return (
    name === "*" ||
    BUILT_IN_TOOLS.has(name) ||
    name.startsWith("discovered_tool_") ||
    MCP_TOOL.test(name)
  );
}
