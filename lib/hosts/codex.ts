import { parse, TomlError } from "smol-toml";
import { CODEX_KEYS } from "./codex-keys";
import { findUnknownKey, findWrongType, textOr } from "./field-types";
import type { HostFile } from "./host-file";
import { type HostView, refused } from "./host-view";
import { type Fields, fieldsOf } from "./parse-yaml";

const REQUIRED = ["name", "description", "developer_instructions"];

export function seeAsCodex({ text, foreignEncoding }: HostFile): HostView {
  if (foreignEncoding) return refused(`The file is saved as ${foreignEncoding}, not as UTF-8.`);
  let fields: Fields;
  try {
    fields = parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    const where = error instanceof TomlError ? ` at line ${error.line}` : "";
    return refused(`The file is not valid TOML${where}.`);
  }

  const fault = findUnknownKey(fields, CODEX_KEYS) ?? findWrongType(fields, CODEX_KEYS);
  if (fault) return refused(fault);
  const missing = REQUIRED.find((key) => textOr(fields[key], "").trim() === "");
  if (missing) return refused(`There is no text for ${missing}.`);

  const notes = ["In a project, Codex loads the agent only if you trust the project."];
  if (fields.sandbox_mode === "read-only") {
    notes.push("Codex accepts sandbox_mode but does not apply it, so the agent can still write.");
  }
  if (fields.web_search === "disabled") {
    notes.push("Codex accepts web_search but does not apply it, so the agent can still search.");
  }
  return {
    loads: true,
    name: textOr(fields.name, "").trim(),
    description: textOr(fields.description, "").trim(),
    tools: null,
    denied: fieldsOf(fields.features).shell_tool === false ? ["Bash"] : [],
    notes,
  };
}
