import { type Fields, isFields, type ParsedYaml, parseYaml } from "./parse-yaml";

export type ClaudeFrontmatter =
  | { kind: "absent" }
  | { kind: "broken"; problem: string }
  | { kind: "read"; fields: Fields; repaired: boolean; endsMidLine: boolean };

const OPENING = /^\uFEFF?---\s*\n/;
const SIMPLE_ENTRY = /^([a-zA-Z_-]+):\s+(\S.*)$/;
const YAML_SYNTAX = /[{}[\]*&#!|>%@`]|: /;

/** How Claude Code reads the head of an agent or a skill. */
export function readClaudeFrontmatter(text: string): ClaudeFrontmatter {
  const start = OPENING.exec(text)?.[0].length;
  // The next three dashes close it, even in the middle of a value.
  const end = start === undefined ? -1 : text.indexOf("---", start);
  if (end === -1) return { kind: "absent" };

  const source = text.slice(start, end);
  const strict = parseYaml(source, "bun");
  const parsed = strict.ok ? strict : parseRepaired(source);
  if (!parsed.ok) return { kind: "broken", problem: parsed.problem };
  return {
    kind: "read",
    fields: isFields(parsed.value) ? parsed.value : {},
    repaired: !strict.ok,
    endsMidLine: text[end - 1] !== "\n",
  };
}

/** The second and last attempt: risky one-line values are quoted, and tabs become spaces. */
function parseRepaired(source: string): ParsedYaml {
  const lines = source.split("\n").map(quoteRiskyValue);
  return parseYaml(
    lines.join("\n").replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length)),
    "bun",
  );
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
  const parsed = parseYaml(value, "bun");
  return parsed.ok && Array.isArray(parsed.value);
}
