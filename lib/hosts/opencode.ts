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
import { fileName, type HostFile, whyNoFrontmatter } from "./host-file";
import { type HostView, invalidYaml, refused, repairedBy } from "./host-view";
import { type OpenCodeFrontmatter, readOpenCodeFrontmatter } from "./opencode-frontmatter";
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

export function seeAsOpenCode(file: HostFile): HostView {
  const head = readOpenCodeFrontmatter(file.text);
  if (head.kind === "broken") return refused(invalidYaml(head.problem));

  const fields = head.kind === "read" ? head.fields : {};
  const wrongType = findWrongType(fields, TYPES);
  if (wrongType) return refused(`${wrongType} This stops OpenCode for the whole project.`);
  if (fields.disable) return refused("It is switched off by disable: true.");

  const grant = grantOpenCodeTools(fields);
  const notes = [...notesOnReading(head, file), ...grant.notes];
  if (fields.mode === "primary") notes.push("It is a primary agent, so no agent can call it.");

  const model = textOr(fields.model, "");
  return {
    loads: true,
    name: textOr(fields.name, nameFromPath(file)),
    description: textOr(fields.description, ""),
    ...grant,
    notes,
    ...(model &&
      !model.includes("/") && {
        failsWhenCalled: `The model ${model} is not written as provider/model.`,
      }),
  };
}

function notesOnReading(head: OpenCodeFrontmatter, file: HostFile): string[] {
  const outcome = "The whole file becomes the prompt, and no setting applies.";
  if (head.kind === "absent") return [`${whyNoFrontmatter(file)} ${outcome}`];
  if (head.kind === "ignored") return [`${invalidYaml(head.problem)} ${outcome}`];
  return head.kind === "read" && head.repaired ? [repairedBy("OpenCode")] : [];
}

/** Sub-folders below the agents folder are part of the name. */
function nameFromPath(file: HostFile): string {
  const below = /(?:^|\/)\.?opencode\/agents?\/(.+)$/.exec(file.path.replaceAll("\\", "/"))?.[1];
  return (below ?? fileName(file)).replace(/\.md$/, "");
}
