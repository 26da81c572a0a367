import {
  COUNT,
  type FieldType,
  findWrongType,
  MAP,
  mapOf,
  NUMBER,
  oneOf,
  TEXT,
  TEXT_LIST,
  textOr,
} from "./field-types";
import { type HostView, refused } from "./host-view";
import { isFields, parseYaml } from "./parse-yaml";
import { fromGemini } from "./tool-names";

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

const TYPES: Record<string, FieldType> = {
  kind: oneOf("local"),
  name: {
    expected: "lower-case letters, digits, hyphens and underscores",
    accepts: (value) => /^[a-z0-9_-]+$/.test(textOr(value, "")),
  },
  description: { expected: "some text", accepts: (value) => textOr(value, "") !== "" },
  display_name: TEXT,
  tools: TEXT_LIST,
  mcp_servers: mapOf(MAP, "a map from names to servers"),
  model: TEXT,
  temperature: NUMBER,
  max_turns: COUNT,
  timeout_mins: COUNT,
};

export function seeAsGemini(text: string, path: string): HostView {
  if (/(^|\/)_[^/]*$/.test(path)) return refused("Files whose names start with _ are skipped.");
  const [, source, body = ""] = FRONTMATTER.exec(text) ?? [];
  if (source === undefined) {
    return refused(
      text.startsWith("\uFEFF")
        ? "A byte-order mark stands before the frontmatter."
        : "The file does not start with frontmatter between two --- lines.",
    );
  }
  const parsed = parseYaml(source, "js-yaml");
  if (!parsed.ok) return refused(`The frontmatter is not valid YAML: ${parsed.problem}.`);

  const fields = isFields(parsed.value) ? parsed.value : {};
  const missing = ["name", "description"].find((key) => !Object.hasOwn(fields, key));
  if (missing) return refused(`There is no ${missing}.`);
  const unknownKey = Object.keys(fields).find((key) => !Object.hasOwn(TYPES, key));
  if (unknownKey !== undefined) return refused(`The key ${unknownKey} is not allowed.`);
  const wrongType = findWrongType(fields, TYPES);
  if (wrongType) return refused(wrongType);

  const listed = Array.isArray(fields.tools) ? fields.tools.map(String) : null;
  const unknownTool = listed?.find((tool) => !isToolName(tool));
  if (unknownTool !== undefined) return refused(`No tool is called ${unknownTool}.`);

  const placeholder = Array.from(body.matchAll(/\$\{(\w+)\}/g)).find(
    ([, word = ""]) => !TEMPLATE_INPUTS.includes(word),
  );
  return {
    loads: true,
    name: textOr(fields.name, ""),
    description: textOr(fields.description, ""),
    tools:
      !listed || listed.includes("*")
        ? null
        : [...new Set(listed.filter((tool) => tool !== "invoke_agent").flatMap(fromGemini))],
    denied: [],
    notes: ["In a project, Gemini CLI asks you to approve the agent, and again after each edit."],
    ...(placeholder && {
      failsWhenCalled: `It takes ${placeholder[0]} in the prompt for a variable that has no value.`,
    }),
  };
}

function isToolName(name: string): boolean {
  return (
    name === "*" ||
    BUILT_IN_TOOLS.has(name) ||
    name.startsWith("discovered_tool_") ||
    MCP_TOOL.test(name)
  );
}
