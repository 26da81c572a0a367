import { type HostFile, whyNoFrontmatter } from "./host-file";
import { invalidYaml, repairedBy } from "./host-view";
import { type Fields, fieldsOf, type ParsedYaml, parseAsBun } from "./parse-yaml";

export type Frontmatter =
  { ok: true; fields: Fields; notes: string[] } | { ok: false; reason: string };

const OPENING = /^\uFEFF?---\s*\n/;
// `.` stops at a CR, so a line that ends in CRLF is never repaired. The same holds in Claude Code.
const SIMPLE_ENTRY = /^([a-zA-Z_-]+):\s+(\S.*)$/;
const YAML_SYNTAX = /[{}[\]*&#!|>%@`]|: /;
const CUT_SHORT = "The frontmatter ends at a --- inside a line, and the rest of it is not read.";

/** How Claude Code reads the head of an agent or a skill. */
export function readClaudeFrontmatter(file: HostFile): Frontmatter {
  const { text } = file;
  const start = OPENING.exec(text)?.[0].length;
  // The next three dashes close it, even in the middle of a value.
  const end = start === undefined ? -1 : text.indexOf("---", start);
  if (end === -1) return { ok: false, reason: whyNoFrontmatter(file) };

  const source = text.slice(start, end);
  const notes = text[end - 1] === "\n" ? [] : [CUT_SHORT];
  const strict = parseAsBun(source);
  if (strict.ok) return { ok: true, fields: fieldsOf(strict.value), notes };

  const repaired = parseRepaired(source);
  if (repaired.ok) {
    const fields = fieldsOf(repaired.value);
    return { ok: true, fields, notes: [...notes, repairedBy("Claude Code")] };
  }
  if (source.includes("\r\n") && parseRepaired(source.replaceAll("\r\n", "\n")).ok) {
    const reason = "The frontmatter is not valid YAML, and is repaired only where lines end in LF.";
    return { ok: false, reason };
  }
  return { ok: false, reason: [...notes, invalidYaml(repaired.problem)].join(" ") };
}

/** The second and last attempt: risky one-line values are quoted, and tabs become spaces. */
export function parseRepaired(source: string): ParsedYaml {
  const quoted = source.split("\n").map(quoteRiskyValue).join("\n");
  return parseAsBun(quoted.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length)));
}

function quoteRiskyValue(line: string): string {
  const [, key, value] = SIMPLE_ENTRY.exec(line) ?? [];
  if (!value || !YAML_SYNTAX.test(value) || isQuoted(value) || isFlowList(value)) return line;
  return `${key}: "${value.replace(/["\\]/g, "\\$&")}"`;
}

function isQuoted(value: string): boolean {
  return ['"', "'"].some((quote) => value.startsWith(quote) && value.endsWith(quote));
}

function isFlowList(value: string): boolean {
  if (!value.startsWith("[") || !value.endsWith("]")) return false;
  const parsed = parseAsBun(value);
  return parsed.ok && Array.isArray(parsed.value);
}
