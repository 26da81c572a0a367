import type { ToolPolicy } from "@/lib/agent/tool-policy";
import type { Loss } from "../format";
import { FORMAT_LABELS } from "../format-id";
import type { Values } from "../syntax/syntax";
import { isSamePolicy } from "../translate/access";
import { isForeignTool } from "../translate/claude-tools";
import { toolLosses } from "../translate/tool-losses";
import type { Dialect } from "./dialect";

export interface TranslatedTools {
  values: Values;
  losses: readonly Loss[];
}

const MAX_REMEMBERED = 500;

/** A thousand agents share a handful of tool lists, and judging one is most of a conversion. */
const remembered = new Map<string, TranslatedTools>();

/** `own` is what the host's own file said of its tools, if the agent came from one. */
export function translateTools(
  dialect: Dialect,
  policy: ToolPolicy,
  own: Values,
  atHome: boolean,
): TranslatedTools {
  const key = JSON.stringify([dialect.id, policy, [...own], atHome]);
  const translated = remembered.get(key) ?? translate(dialect, policy, own, atHome);
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(key, translated);
  return translated;
}

function translate(
  { id, tools, claudeKeys }: Dialect,
  policy: ToolPolicy,
  own: Values,
  atHome: boolean,
): TranslatedTools {
  if (own.size > 0 && isSamePolicy(tools.read(own), policy)) return { values: own, losses: [] };
  const isWritten = (name: string) => !claudeKeys || atHome || !isForeignTool(name);
  const values = tools.write({ ...policy, allow: policy.allow?.filter(isWritten) ?? null }, own);
  const written = tools.read(values);
  const losses =
    tools.losses?.(policy, written, atHome) ??
    toolLosses(policy, written, FORMAT_LABELS[id], tools.why);
  return { values, losses };
}
