import { dequal } from "dequal";
import { isRecord, type Json, type JsonRecord } from "../json";
import { alignItems } from "./align-items";
import { childrenOf, isMerge, type YamlChild, type YamlNode } from "./yaml-document-tree";

/** One child that a map or list is to have, and the child that it was, if any. */
export interface Planned {
  key: string | null;
  value: Json;
  was: YamlChild | undefined;
}

export interface Plan {
  children: YamlChild[];
  planned: Planned[];
}

/** How the children of a map or list become `next`. Null when it has to be written afresh. */
export function planChildren(text: string, node: YamlNode, next: Json): Plan | null {
  const children = childrenOf(node);
  const isBare = node.form === "flow" && !/^[[{].*[\]}]$/s.test(text.slice(node.start, node.end));
  if (children.length === 0 || node.isTagged || isBare) return null;
  let planned: Planned[] = [];
  if (Array.isArray(node.value) && Array.isArray(next)) {
    const origins = alignItems(node.value, next);
    planned = next.map((value, at) => ({ key: null, value, was: children[origins[at] ?? -1] }));
  } else if (isRecord(node.value) && isRecord(next)) {
    planned = planEntries(text, children, node.value, next);
  }
  return planned.length > 0 ? { children, planned } : null;
}

/** Keys stay where they are, and a new one follows the key that it follows in `next`. */
function planEntries(
  text: string,
  children: readonly YamlChild[],
  before: JsonRecord,
  next: JsonRecord,
): Planned[] {
  const keys = Object.keys(next);
  const oldKeys = Object.keys(before);
  const last = new Map(children.map((child) => [child.key, child]));
  const merges = children.filter((child) => isMerge(child, text));
  const merged = merges.flatMap(({ node }) => [node.value].flat().filter(isRecord));
  const keepsMerges = merged.flatMap(Object.keys).every((key) => Object.hasOwn(next, key));

  const planned = children.flatMap((was): Planned[] => {
    const key = was.key ?? "";
    const unchanged = { key, value: was.node.value, was };
    if (merges.includes(was)) return keepsMerges ? [unchanged] : [];
    if (Object.hasOwn(next, key)) {
      return [last.get(key) === was ? { key, value: next[key] ?? null, was } : unchanged];
    }
    const renamed = keys[oldKeys.indexOf(key)];
    const isRenamed =
      renamed !== undefined &&
      !Object.hasOwn(before, renamed) &&
      dequal(next[renamed], was.node.value);
    return isRenamed ? [{ ...unchanged, key: renamed }] : [];
  });

  const present = new Set(planned.map(({ key }) => key));
  let previous: string | undefined;
  for (const [key, value] of Object.entries(next)) {
    if (!present.has(key)) {
      if (keepsMerges && Object.hasOwn(before, key) && dequal(before[key], value)) continue;
      const at = planned.findLastIndex((entry) => entry.key === previous) + 1;
      planned.splice(at, 0, { key, value, was: undefined });
    }
    previous = key;
  }
  return planned;
}
