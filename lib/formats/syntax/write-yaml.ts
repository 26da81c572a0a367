import { isRecord, type Json } from "../json";

export interface YamlStyle {
  /** Claude Code ends frontmatter at any `---`, so only a file that is all YAML may show one. */
  bareDashes?: boolean;
  quote?: '"' | "'" | undefined;
}

/** Plain in every parser that a host uses, YAML 1.1 ones included. */
const PLAIN_START = /^[\p{L}_(/$]/u;
const NOT_PLAIN = /:(?:\s|$)|\s#|\s$|\t|<example>|^(?:true|false|null|yes|no|on|off|y|n)$/i;
const NEEDS_ESCAPE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/u;
const EACH_TO_ESCAPE = new RegExp(NEEDS_ESCAPE, "gu");

export function yamlScalar(value: Json, style: YamlStyle = {}): string {
  if (typeof value !== "string") return escapeJson(JSON.stringify(value), style);
  if (needsEscapes(value, style) || value.includes("\n") || style.quote === '"') {
    return escapeJson(JSON.stringify(value), style);
  }
  if (style.quote === "'") return `'${value.replaceAll("'", "''")}'`;
  return PLAIN_START.test(value) && !NOT_PLAIN.test(value) ? value : JSON.stringify(value);
}

export function yamlKey(key: string, style: YamlStyle = {}): string {
  return yamlScalar(key, { ...style, quote: /^[\w-]{1,100}$/.test(key) ? undefined : '"' });
}

export function yamlFlowList(items: readonly Json[], style: YamlStyle = {}): string {
  const spelt = items.map((item) => {
    const isAwkward = typeof item === "string" && /[,[\]{}:]/.test(item);
    return yamlScalar(item, isAwkward ? { ...style, quote: style.quote ?? '"' } : style);
  });
  return `[${spelt.join(", ")}]`;
}

/** What follows the colon on the key's own line, and the lines below it without their indent. */
export function yamlValue(value: Json, style: YamlStyle = {}): { inline: string; below: string[] } {
  if (typeof value === "string" && fitsBlock(value, style)) {
    return { inline: "|-", below: value.split("\n") };
  }
  if (Array.isArray(value) && value.length > 0) {
    return { inline: "", below: value.flatMap((item) => yamlItem(item, style)) };
  }
  if (isRecord(value) && Object.keys(value).length > 0) {
    const below = Object.entries(value).flatMap(([key, item]) => yamlEntry(key, item, style));
    return { inline: "", below };
  }
  return { inline: yamlScalar(value, style), below: [] };
}

export function yamlEntry(key: string, value: Json, style: YamlStyle = {}): string[] {
  const { inline, below } = yamlValue(value, style);
  return [`${yamlKey(key, style)}:${inline && ` ${inline}`}`, ...indent(below, "  ")];
}

export function indent(lines: readonly string[], by: string): string[] {
  return lines.map((line) => line && by + line);
}

function yamlItem(item: Json, style: YamlStyle): string[] {
  const { inline, below } = yamlValue(item, style);
  const [first, ...rest] = inline ? [inline, ...below] : below;
  return [`- ${first}`, ...indent(rest, "  ")];
}

function fitsBlock(text: string, style: YamlStyle): boolean {
  return (
    text.includes("\n") &&
    text === text.trim() &&
    !needsEscapes(text, style) &&
    !/^ *[\u00a0\u3000]/m.test(text)
  );
}

function needsEscapes(text: string, { bareDashes }: YamlStyle): boolean {
  return NEEDS_ESCAPE.test(text) || (!bareDashes && text.includes("---"));
}

/** JSON is YAML, once the characters that YAML forbids are escaped too. */
function escapeJson(json: string, { bareDashes }: YamlStyle): string {
  const escaped = json.replace(
    EACH_TO_ESCAPE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return bareDashes ? escaped : escaped.replaceAll("---", "--\\u002d");
}
