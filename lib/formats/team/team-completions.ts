import { COMMON_TOOLS } from "@/lib/agent/tools";
import { COLORS, MODEL_ALIASES } from "@/lib/agent/vocabulary";
import type { Completion } from "@/lib/design/completions";
import { CHANNELS, ESCALATION_TARGETS, ROLE_TYPES } from "@/lib/team/vocabulary";
import type { TeamFormatId } from "../format-id";
import { MUSTER_VERSION } from "../muster";
import { outlineAt } from "../syntax/yaml-outline";
import { MUSTER_TEAM_SHAPE } from "./muster-team";
import type { Shape } from "./shape/shape";
import { meaningOf } from "./shape/written-form";
import { CONFIG_SHAPE, CONFIG_VERSION } from "./team-config/config-schema";

const SHAPES: Partial<Record<TeamFormatId, Shape>> = {
  muster: MUSTER_TEAM_SHAPE,
  "team-config": CONFIG_SHAPE,
};

/** What is usual where the schema takes any text, by the path of keys that leads there. */
const SUGGESTIONS: readonly [RegExp, (ids: readonly string[]) => readonly string[]][] = [
  [/^muster$/, () => [String(MUSTER_VERSION)]],
  [/^kind$/, () => ["team"]],
  [
    /^coordinator(?:\.agent_id)?$|handoff\w+\.target$|(?:steps|faults)\.(?:agent|member)$|\.route$/,
    (ids) => ids,
  ],
  [/steps\.(?:input_?from|output_?to)$/i, (ids) => [...ids, "shared_context"]],
  [/\.access$|access\w*\.(?:agent|member)$/, (ids) => [...ids, ...ROLE_TYPES]],
  [/escalations?\.target$/, () => ESCALATION_TARGETS],
  [/\.channel$/, () => CHANNELS],
  [/\.tools(?:\.allow|\.deny)?$/, () => COMMON_TOOLS.map(({ name }) => name)],
  [/\.model$/, () => MODEL_ALIASES],
  [/\.color$/, () => COLORS],
];

/** What may be typed at an offset of a team's definition: a key, or one of a key's values. */
export function teamCompletionsAt(
  format: TeamFormatId,
  text: string,
  offset: number,
): Completion[] {
  const root = SHAPES[format];
  const outline = root && outlineAt(text, offset);
  const found = root && outline && follow(root, outline.keys);
  if (!outline || !found) return [];

  const { shape, path } = found;
  if (shape.kind === "record" && !outline.isValue) {
    return [...shape.fields]
      .filter(([key]) => !outline.siblings.includes(key))
      .map(([key, { doc }]) => ({ kind: "key", label: key, insert: `${key}: `, doc }));
  }
  if (format === "team-config" && path === "version") {
    return [{ kind: "value", label: CONFIG_VERSION, insert: `"${CONFIG_VERSION}"` }];
  }
  const ids = outline.valuesAt(/(?:^|\.)(?:members|agents)\.id$/);
  return [...new Set(valuesOf(shape, path, ids))].map((value) => ({
    kind: "value",
    label: value,
    insert: value,
    doc: COMMON_TOOLS.find(({ name }) => name === value)?.does,
  }));
}

function valuesOf(shape: Shape, path: string, ids: readonly string[]): readonly string[] {
  if (shape.kind === "choice") return shape.options;
  if (shape.kind === "boolean") return ["true", "false"];
  if (shape.kind === "record" && path !== "coordinator") return [];
  return SUGGESTIONS.find(([place]) => place.test(path))?.[1](ids) ?? [];
}

/** The shape under these keys, through any lists, and their path in the schema's own names. */
function follow(root: Shape, keys: readonly string[]): { shape: Shape; path: string } | null {
  let shape = root;
  const names: string[] = [];
  for (const key of keys) {
    if (shape.kind !== "record") return null;
    const name = meaningOf(key, [...shape.fields.keys()], shape);
    const field = shape.fields.get(name ?? "");
    // The short form of team-config has `agents` and `coordinator` inside `team`.
    if (!field || name === undefined)
      return names.join() === "team" ? follow(root, keys.slice(1)) : null;
    names.push(name);
    shape = field.kind === "list" ? field.item : field;
  }
  return { shape, path: names.join(".") };
}
