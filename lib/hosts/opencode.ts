import {
  BOOLEAN,
  COUNT,
  type FieldType,
  findWrongType,
  MAP,
  mapOf,
  NUMBER,
  oneOf,
  TEXT,
  textOr,
} from "./field-types";
import { type HostView, refused } from "./host-view";
import { readOpenCodeFrontmatter } from "./opencode-frontmatter";
import { grantOpenCodeTools, PERMISSION } from "./opencode-grant";

const THEME_COLOR = oneOf("primary", "secondary", "accent", "success", "warning", "error", "info");

const TYPES: Record<string, FieldType> = {
  description: TEXT,
  mode: oneOf("primary", "subagent", "all"),
  model: TEXT,
  variant: TEXT,
  temperature: NUMBER,
  top_p: NUMBER,
  steps: COUNT,
  maxSteps: COUNT,
  disable: BOOLEAN,
  hidden: BOOLEAN,
  options: MAP,
  permission: PERMISSION,
  tools: mapOf(BOOLEAN, "a map from tool names to true or false"),
  color: {
    expected: `a quoted "#rrggbb" or ${THEME_COLOR.expected}`,
    accepts: (value) => THEME_COLOR.accepts(value) || /^#[0-9a-f]{6}$/i.test(textOr(value, "")),
  },
};

export function seeAsOpenCode(text: string, path: string): HostView {
  const head = readOpenCodeFrontmatter(text);
  if (head.kind === "broken") return refused(`The frontmatter is not valid YAML: ${head.problem}.`);

  const fields = head.kind === "read" ? head.fields : {};
  const wrongType = findWrongType(fields, TYPES);
  if (wrongType) return refused(`${wrongType} This stops OpenCode for the whole project.`);
  if (fields.disable) return refused("It is switched off by disable: true.");

  const grant = grantOpenCodeTools(fields);
  const notes = [...grant.notes];
  if (head.kind === "absent")
    notes.push("No frontmatter is found, so the whole file is the prompt.");
  if (head.kind === "ignored") {
    notes.push(
      `The frontmatter is not valid YAML and becomes part of the prompt: ${head.problem}.`,
    );
  }
  if (fields.mode === "primary")
    notes.push("It is a primary agent, so no other agent can call it.");

  const model = textOr(fields.model, "");
  return {
    loads: true,
    name: String(fields.name ?? nameFromPath(path)),
    description: textOr(fields.description, ""),
    ...grant,
    notes,
    ...(model &&
      !model.includes("/") && {
        failsWhenCalled: `The model ${model} is not written as provider/model.`,
      }),
  };
}

/** Sub-folders below the agents folder are part of the name. */
function nameFromPath(path: string): string {
  const below = /(?:^|\/)\.?opencode\/agents?\/(.+)$/.exec(path)?.[1];
  return (below ?? path.slice(path.lastIndexOf("/") + 1)).replace(/\.md$/, "");
}
