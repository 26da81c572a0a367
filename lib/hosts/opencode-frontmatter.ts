import { type Fields, fieldsOf, type ParsedYaml, parseAsJsYaml3 } from "./parse-yaml";

export type OpenCodeFrontmatter =
  | { kind: "absent" }
  /** OpenCode keeps the agent, with no settings and the whole file for a prompt. */
  | { kind: "ignored"; problem: string }
  | { kind: "broken"; problem: string }
  | { kind: "read"; fields: Fields; repaired: boolean };

const OPENING = /^\uFEFF?---(?!-)(.*)/;
const REPAIRABLE = /^---\r?\n([\s\S]*?)\r?\n---/;
const SIMPLE_ENTRY = /^([a-zA-Z_]\w*)\s*:(.*)$/;

/** How OpenCode reads the head of an agent. */
export function readOpenCodeFrontmatter(text: string): OpenCodeFrontmatter {
  const strict = parseHead(text);
  if (!strict) return { kind: "absent" };
  if (strict.ok) return { kind: "read", fields: fieldsOf(strict.value), repaired: false };

  const source = REPAIRABLE.exec(text)?.[1] ?? "";
  const repaired = source.split(/\r?\n/).map(blockIfColon).join("\n");
  // Its parser caches a text before parsing it, so the same text comes back empty the second time.
  if (repaired === source) return { kind: "ignored", problem: strict.problem };

  const second = parseAsJsYaml3(repaired);
  if (!second.ok) return { kind: "broken", problem: second.problem };
  return { kind: "read", fields: fieldsOf(second.value), repaired: true };
}

function parseHead(text: string): ParsedYaml | null {
  const opening = OPENING.exec(text);
  if (!opening) return null;
  if (!/^(ya?ml)?$/i.test(opening[1]?.trim() ?? "")) {
    return { ok: false, problem: "there is text after the opening ---" };
  }
  const end = text.indexOf("\n---");
  return parseAsJsYaml3(text.slice(opening[0].length, end === -1 ? undefined : end));
}

function blockIfColon(line: string): string {
  const [, key, rest] = SIMPLE_ENTRY.exec(line) ?? [];
  const value = rest?.trim() ?? "";
  return value.includes(":") && !/^["']/.test(value) ? `${key}: |-\n  ${value}` : line;
}
