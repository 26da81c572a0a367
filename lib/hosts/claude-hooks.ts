import { type Fields, fieldsOf, isFields } from "./parse-yaml";

/** These events can block a tool, so Claude Code drops the agent rather than run it unguarded. */
const GUARD_EVENTS = ["PreToolUse", "PermissionRequest"];

export function findBrokenHooks(fields: Fields): string | null {
  const misplaced = GUARD_EVENTS.find((event) => fields[event]);
  if (misplaced) return `${misplaced} stands outside hooks.`;

  const { hooks } = fields;
  if (!hooks) return null;
  if (!isFields(hooks)) return "The value of hooks must be a map from events to lists.";
  const broken = GUARD_EVENTS.find((event) => !isListOf(hooks[event] ?? [], isMatcher));
  return broken ? `Each entry of ${broken} needs a list called hooks, each with a type.` : null;
}

function isMatcher(value: unknown): boolean {
  return isListOf(fieldsOf(value).hooks, (hook) => typeof fieldsOf(hook).type === "string");
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(isItem);
}
