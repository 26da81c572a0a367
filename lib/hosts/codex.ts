import { parse } from "smol-toml";
import { type FieldType, findWrongType, MAP, oneOf, TEXT, TEXT_LIST, textOr } from "./field-types";
import { type HostView, refused } from "./host-view";
import { type Fields, isFields } from "./parse-yaml";

const REQUIRED = ["name", "description", "developer_instructions"];

const TYPES: Record<string, FieldType> = {
  model: TEXT,
  model_reasoning_effort: TEXT,
  nickname_candidates: TEXT_LIST,
  sandbox_mode: oneOf("read-only", "workspace-write", "danger-full-access"),
  tools: MAP,
  skills: MAP,
  features: MAP,
  mcp_servers: MAP,
};

export function seeAsCodex(text: string): HostView {
  let fields: Fields;
  try {
    fields = parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    return refused(`${String(error instanceof Error ? error.message : error).split("\n")[0]}.`);
  }
  const missing = REQUIRED.find((key) => textOr(fields[key], "").trim() === "");
  if (missing) return refused(`There is no text for ${missing}.`);
  if ("color" in fields) return refused("The key color is not allowed.");
  const wrongType = findWrongType(fields, TYPES);
  if (wrongType) return refused(wrongType);

  const hasShell = !isFields(fields.features) || fields.features.shell_tool !== false;
  const notes = ["In a project, Codex loads the agent only if you trust the project."];
  if (fields.sandbox_mode === "read-only") {
    notes.push("Codex accepts sandbox_mode but does not apply it, so the agent can still write.");
  }
  return {
    loads: true,
    name: textOr(fields.name, "").trim(),
    description: textOr(fields.description, "").trim(),
    tools: null,
    denied: hasShell ? [] : ["Bash"],
    notes,
  };
}
