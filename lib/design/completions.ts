import { COMMON_TOOLS } from "@/lib/agent/tools";
import type { AgentFormat } from "@/lib/formats/format";
import type { FormatId } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";

export interface Completion {
  kind: "key" | "value";
  label: string;
  insert: string;
  doc?: string;
}

const KEY_AT_LINE_START = /^([\w-]+)\s*[:=]/gm;

/** What may be typed at an offset: a key, one of a key's values, or a tool. Nothing in the prompt. */
export function completionsAt(formatId: FormatId, text: string, offset: number): Completion[] {
  const format = FORMATS[formatId];
  const before = text.slice(0, offset);
  if (!isAmongKeys(format, before)) return [];

  const line = before.slice(before.lastIndexOf("\n") + 1);
  if (/^(\w[\w-]*)?$/.test(line)) {
    const head = format.syntax === "markdown" ? text.split(/^---\s*$/m, 2).join("") : text;
    const present = new Set(keysIn(head));
    const separator = format.syntax === "toml" ? " = " : ": ";
    return format.keys
      .filter(({ key }) => !present.has(key))
      .map(({ key, doc }) => ({ kind: "key", label: key, insert: key + separator, doc }));
  }

  const key = keysIn(before).at(-1) ?? "";
  const values = /tools$/i.test(key)
    ? format.toolNames
    : (format.keys.find((known) => known.key === key)?.values ?? []);
  return values.map((value) => ({
    kind: "value",
    label: value,
    insert: value,
    doc: COMMON_TOOLS.find(({ name }) => name === value)?.does,
  }));
}

function keysIn(text: string): string[] {
  return [...text.matchAll(KEY_AT_LINE_START)].flatMap(([, key]) => key ?? []);
}

/** Judged from the text before the cursor, since a half-typed key leaves the file unreadable. */
function isAmongKeys({ syntax }: AgentFormat, before: string): boolean {
  if (syntax === "markdown") {
    const opening = /^\s*---[ \t]*\r?\n/.exec(before);
    return opening !== null && !/^---[ \t]*$/m.test(before.slice(opening[0].length));
  }
  return syntax === "yaml" || (before.match(/"""|'''/g)?.length ?? 0) % 2 === 0;
}
