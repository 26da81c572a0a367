import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node } from "yaml";
import { LIMITS } from "@/lib/limits";
import { isRecord, type Json } from "../json";
import { parseBounded, Refusal } from "./parse-document";

/** What the entries of one file share, as each is parsed alone. */
export interface Anchors {
  nodes: Map<string, Node>;
  expanded: number;
}

export type StrictYaml =
  | { ok: true; value: Json; end: number }
  | { ok: false; offset: number; message: string; overLimit: boolean };

/** The parser takes seconds to give up on a megabyte of opening brackets. */
export const PLAINLY_TOO_DEEP = /^\s*(?:(?:[[{][^[\]{}"']{0,40}){200}|(?:- +){200})/;
export const TOO_DEEP = `it is nested deeper than the limit of ${LIMITS.nesting} levels`;

/** One YAML value as plain data, within the limits on aliases and nesting. */
export function parseStrictYaml(source: string, anchors: Anchors): StrictYaml {
  try {
    if (PLAINLY_TOO_DEEP.test(source)) throw new Refusal(TOO_DEEP, true);
    const { contents, errors, warnings } = parseOnce(source);
    // An unknown tag is only a warning, but it swallows the first word of "!important text".
    const error = errors[0] ?? warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
    if (error?.code === "RESOURCE_EXHAUSTION") throw new Refusal(TOO_DEEP, true);
    if (error) return { ok: false, offset: error.pos[0], message: error.message, overLimit: false };
    return { ok: true, value: toJson(contents, anchors, []), end: contents?.range[1] ?? 0 };
  } catch (error) {
    if (error instanceof Refusal) {
      return { ok: false, offset: 0, message: error.message, overLimit: error.overLimit };
    }
    if (error instanceof RangeError) {
      return { ok: false, offset: 0, message: TOO_DEEP, overLimit: true };
    }
    throw error;
  }
}

const MOST_REMEMBERED = { values: 32, characters: 50_000 };
const remembered = new Map<string, Document.Parsed>();
let rememberedCharacters = 0;

/** An edit or a fix reads the whole file again, and most of its values are as they were. */
function parseOnce(source: string): Document.Parsed {
  const known = remembered.get(source);
  if (known) return known;
  const parsed = parseBounded(source, { prettyErrors: false, uniqueKeys: false });
  if (source.length > MOST_REMEMBERED.characters) return parsed;
  rememberedCharacters += source.length;
  if (
    remembered.size >= MOST_REMEMBERED.values ||
    rememberedCharacters > MOST_REMEMBERED.characters
  ) {
    remembered.clear();
    rememberedCharacters = source.length;
  }
  remembered.set(source, parsed);
  return parsed;
}

export function toJson(node: unknown, anchors: Anchors, parents: readonly Node[]): Json {
  if (!isNode(node)) return null;
  if (isAlias(node)) return toJson(resolve(node.source, anchors, parents), anchors, parents);
  if (node.anchor) anchors.nodes.set(node.anchor, node);
  if (isScalar(node))
    return scalarToJson(node.value) ?? (node.value === null ? null : (node.source ?? ""));
  if (parents.length >= LIMITS.nesting) throw new Refusal(TOO_DEEP, true);

  const inside = [...parents, node];
  if (isSeq(node)) return node.items.map((item) => toJson(item, anchors, inside));
  const pairs = new Map<string, Json>();
  for (const pair of isMap(node) ? node.items : []) {
    const name = toJson(pair.key, anchors, inside);
    const value = toJson(pair.value, anchors, inside);
    if (isScalar(pair.key) && pair.key.type === "PLAIN" && name === "<<") {
      const merged = [value].flat().flatMap((map) => (isRecord(map) ? Object.entries(map) : []));
      for (const [key, item] of merged) if (!pairs.has(key)) pairs.set(key, item);
    } else {
      pairs.set(typeof name === "string" ? name : JSON.stringify(name), value);
    }
  }
  // Unlike assignment, this makes `__proto__` a key like any other.
  return Object.fromEntries(pairs);
}

function resolve(name: string, anchors: Anchors, parents: readonly Node[]): Node {
  const target = anchors.nodes.get(name);
  if (!target) throw new Refusal(`the alias *${name} has no anchor`, false);
  if (parents.includes(target)) throw new Refusal(`the alias *${name} contains itself`, true);
  if (++anchors.expanded > LIMITS.yamlAliases) {
    throw new Refusal(`it expands more than the limit of ${LIMITS.yamlAliases} aliases`, true);
  }
  return target;
}

/** Null for what JSON cannot hold, such as `.inf`, which is then kept as it was written. */
function scalarToJson(value: unknown): Json {
  if (typeof value === "string" || typeof value === "boolean") return value;
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}
