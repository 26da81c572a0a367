import { findNodeAtLocation, type Node, type ParseError, parse, parseTree } from "jsonc-parser";
import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { isTooDeep } from "@/lib/formats/nesting";
import type { EntryPath, SettingsSyntax } from "./settings-syntax";

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

/** JSON, with or without comments. The library's own `modify` reformats the lines around an edit. */
export const jsonSettings: SettingsSyntax = { blank: "{}\n", read, add, remove };

function read(text: string): JsonRecord | null {
  const errors: ParseError[] = [];
  let value: Json | undefined;
  try {
    value = parse(text, errors, LENIENT);
  } catch (error) {
    // The parser calls itself for each level.
    if (error instanceof RangeError) return null;
    throw error;
  }
  if (errors.length > 0 || isTooDeep(value)) return null;
  if (value === undefined) return {};
  return isRecord(value) ? value : null;
}

function add(text: string, [section, name]: EntryPath, entry: JsonRecord): string {
  const root = parseTree(text, [], LENIENT);
  if (!root) {
    const gap = text === "" || text.endsWith("\n") ? "" : "\n";
    return `${text}${gap}${JSON.stringify({ [section]: { [name]: entry } }, null, 2)}\n`;
  }
  const servers = findNodeAtLocation(root, [section]);
  return servers
    ? prepend(text, servers, 2, name, entry)
    : prepend(text, root, 1, section, { [name]: entry });
}

/** First in its object, where no line of theirs needs a new comma. */
function prepend(text: string, object: Node, depth: number, key: string, value: Json): string {
  const at = object.offset + 1;
  const first = object.children?.[0];
  const inserted = (member: string): string => text.slice(0, at) + member + text.slice(at);
  if (first && !text.slice(at, first.offset).includes("\n")) {
    return inserted(`"${key}":${JSON.stringify(value)},`);
  }
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const lines = `\n"${key}": ${JSON.stringify(value, null, step)}`;
  const member = lines.replaceAll("\n", lineEnd + step.repeat(depth));
  if (first) return inserted(`${member},`);
  return inserted(text[at] === "}" ? member + lineEnd + step.repeat(depth - 1) : member);
}

function remove(text: string, path: EntryPath, entry: JsonRecord): string {
  if (text === add("", path, entry)) return "";
  const root = parseTree(text, [], LENIENT);
  const own = root && findNodeAtLocation(root, [...path])?.parent;
  const servers = own?.parent;
  if (!own || !servers?.parent) return text;
  const isAlone = source(text, servers).slice(1, -1).trim() === source(text, own);
  return withoutMember(text, isAlone ? servers.parent : own);
}

function withoutMember(text: string, member: Node): string {
  const [before, after] = [text.slice(0, member.offset), text.slice(member.offset + member.length)];
  const comma = /^\s*,/.exec(after)?.[0];
  if (comma) return before.trimEnd() + after.slice(comma.length);
  const kept = before.trimEnd().replace(/,$/, "");
  return kept + (kept.endsWith("{") ? after.replace(/^\s+(?=})/, "") : after);
}

function source(text: string, { offset, length }: Node): string {
  return text.slice(offset, offset + length);
}
