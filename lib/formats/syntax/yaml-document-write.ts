import { isRecord, type Json } from "../json";
import { indent, yamlFlowList, yamlKey, yamlScalar, yamlValue } from "./write-yaml";

export interface YamlLayout {
  /** Keys under which small maps go on one line, as short lists do anywhere. */
  compact?: readonly string[];
  /** Keys whose items have a blank line between them. */
  spaced?: readonly string[];
}

/** How a value is spelt at one place in a document. */
export interface Pen extends YamlLayout {
  isCompact?: boolean;
  isSpaced?: boolean;
  avoidsBlocks?: boolean;
  /** One level of indentation. */
  step: string;
}

/** What follows the colon or dash on its own line, and the lines below it without their indent. */
export interface Spelling {
  inline: string;
  below: string[];
}

const STYLE = { bareDashes: true };
const MAX_FLOW_LENGTH = 80;

export function penUnder(pen: Pen, key: string | null): Pen {
  if (key === null) return { ...pen, isSpaced: false };
  const isCompact = pen.isCompact === true || (pen.compact?.includes(key) ?? false);
  return { ...pen, isCompact, isSpaced: pen.spaced?.includes(key) ?? false };
}

export function spell(value: Json, pen: Pen): Spelling {
  if (typeof value === "string") {
    const isBlock = value.trimEnd().includes("\n") && !pen.avoidsBlocks;
    return (isBlock ? spellBlock(value) : null) ?? { inline: spellScalar(value), below: [] };
  }
  const isFlat = Array.isArray(value) && value.every((item) => typeof item !== "object");
  const children = Array.isArray(value) ? value : isRecord(value) ? Object.values(value) : [];
  if (children.length === 0 || isFlat || pen.isCompact) {
    const inline = spellFlow(value);
    if (children.length === 0 || inline.length <= MAX_FLOW_LENGTH) return { inline, below: [] };
  }
  const below = isRecord(value)
    ? Object.entries(value).flatMap(([key, item]) => spellChild(key, item, pen))
    : children.flatMap((item, index) => [
        ...(index > 0 && pen.isSpaced ? [""] : []),
        ...spellChild(null, item, pen),
      ]);
  return { inline: "", below };
}

/** An entry, or without a key an item. */
export function spellChild(key: string | null, value: Json, pen: Pen): string[] {
  const { inline, below } = spell(value, penUnder(pen, key));
  if (key !== null)
    return [`${spellKey(key)}:${inline && ` ${inline}`}`, ...indent(below, pen.step)];
  const [first, ...rest] = inline ? [inline, ...below] : below;
  return [`- ${first}`, ...indent(rest, "  ")];
}

/** Text that is being typed often ends in a space or a line break, and stays a block. */
export function spellBlock(text: string): Spelling | null {
  const body = text.replace(/\n$/, "");
  const core = body.trimEnd();
  const fits =
    core !== "" &&
    /^ *$/.test(body.slice(core.length)) &&
    yamlValue(`${core}\n.`, STYLE).inline === "|-";
  return fits ? { inline: body === text ? "|-" : "|", below: body.split("\n") } : null;
}

export function spellScalar(value: Json, quote?: '"' | "'"): string {
  return yamlScalar(value, { ...STYLE, quote });
}

export function spellKey(key: string): string {
  return yamlKey(key, STYLE);
}

export function spellFlow(value: Json, quote?: '"' | "'"): string {
  if (Array.isArray(value)) return `[${value.map((item) => spellFlow(item, quote)).join(", ")}]`;
  if (!isRecord(value)) {
    // YAML 1.1 parsers end a plain value at a question mark, between brackets.
    const needed = typeof value === "string" && value.includes("?") ? '"' : undefined;
    return yamlFlowList([value], { ...STYLE, quote: quote ?? needed }).slice(1, -1);
  }
  const entries = Object.entries(value).map(([key, item]) => {
    return `${quote ? spellScalar(key, quote) : spellKey(key)}: ${spellFlow(item, quote)}`;
  });
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}
