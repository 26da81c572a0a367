import { fromHostTool, hostToolNames } from "@/lib/formats/translate/tool-table";
import { type FieldType, mapOf, oneOf } from "./field-types";
import type { ToolGrant } from "./host-view";
import { type Fields, isFields } from "./parse-yaml";

interface PermissionRule {
  permission: string;
  pattern: string;
  action: unknown;
}

const ACTION = oneOf("allow", "ask", "deny");
const ACTION_BY_PATTERN = mapOf(ACTION, "a map from patterns to actions");
const TAKE_NO_PATTERNS = ["todowrite", "question", "webfetch", "websearch", "doom_loop"];
const EDIT_TOOLS = ["write", "edit", "patch"];
// Each name is matched against every rule, so a file of thousands must not be followed to its end.
const MAX_NAMED_TOOLS = 500;

export const PERMISSION: FieldType = {
  expected: "allow, ask or deny, or a map from tools to these",
  accepts: (value) =>
    ACTION.accepts(value) ||
    (isFields(value) &&
      Object.entries(value).every(
        ([key, rule]) =>
          ACTION.accepts(rule) ||
          (!TAKE_NO_PATTERNS.includes(key) && ACTION_BY_PATTERN.accepts(rule)),
      )),
};

/** A tool that must ask first, or is allowed for some patterns only, counts as granted. */
export function grantOpenCodeTools(fields: Fields): ToolGrant {
  const rules = rulesOf(fields);
  const granted: string[] = [];
  const denied: string[] = [];
  const named = [...new Set(rules.map((rule) => rule.permission))].slice(0, MAX_NAMED_TOOLS);
  for (const permission of new Set([...hostToolNames("opencode"), ...named])) {
    const tools = fromHostTool("opencode", permission);
    if (tools.length === 0) continue;
    (isWithheld(permission, rules) ? denied : granted).push(...tools);
  }
  const deniesTheRest = isWithheld("*", rules);
  if (deniesTheRest) return { tools: granted, denied: [], notes: [] };

  const looksLikeAllowlist = isFields(fields.tools) && Object.values(fields.tools).includes(true);
  const notes = looksLikeAllowlist ? ["Tools that the tools map leaves out stay on."] : [];
  return { tools: null, denied, notes };
}

/** The older `tools` map is folded into `permission`. A key in both keeps its first place. */
function rulesOf({ tools, permission }: Fields): PermissionRule[] {
  const merged = new Map<string, unknown>();
  for (const [tool, isOn] of Object.entries(isFields(tools) ? tools : {})) {
    merged.set(EDIT_TOOLS.includes(tool) ? "edit" : tool, isOn ? "allow" : "deny");
  }
  for (const [key, rule] of entriesByPattern(permission)) merged.set(key, rule);
  return [...merged].flatMap(([key, rule]) =>
    entriesByPattern(rule).map(([pattern, action]) => ({ permission: key, pattern, action })),
  );
}

function entriesByPattern(value: unknown): [string, unknown][] {
  if (value === undefined) return [];
  return isFields(value) ? Object.entries(value) : [["*", value]];
}

/** Only the last rule that names a tool decides whether the model is offered it. */
function isWithheld(permission: string, rules: readonly PermissionRule[]): boolean {
  const last = rules.findLast((rule) => matchesWildcard(permission, rule.permission));
  return last?.pattern === "*" && last.action === "deny";
}

/** `*` is any text and `?` any character. A regular expression could backtrack without end. */
function matchesWildcard(name: string, wildcard: string): boolean {
  let [at, next] = [0, 0];
  let retry: { at: number; next: number } | null = null;
  while (at < name.length) {
    if (wildcard[next] === "*") retry = { at, next: ++next };
    else if (wildcard[next] === "?" || wildcard[next] === name[at]) [at, next] = [at + 1, next + 1];
    else if (retry) [at, next] = [++retry.at, retry.next];
    else return false;
  }
  return /^\**$/.test(wildcard.slice(next));
}
