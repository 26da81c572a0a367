import { isAlias, isMap, isNode, isScalar, isSeq, type Node } from "yaml";
import { LIMITS } from "@/lib/limits";
import type { Span } from "@/lib/text/span";
import { isRecord, type Json } from "../json";
import { withoutBlankLines } from "./lines";
import { parseBounded, Refusal } from "./parse-document";
import { type Anchors, PLAINLY_TOO_DEEP, TOO_DEEP, toJson } from "./strict-yaml";

export type YamlForm = "map" | "list" | "flow" | "plain" | "quoted" | "block" | "alias";

/** A value and where it is written. The span leaves out any anchor, tag and trailing comment. */
export interface YamlNode extends Span {
  form: YamlForm;
  value: Json;
  /** The anchor that it sets, or that an alias names. */
  anchor: string | null;
  isTagged: boolean;
  children: YamlChild[];
  /** What to add to the offsets of its children, which may have been parsed apart. */
  shift: number;
}

/** An entry of a map or an item of a list. The span is that of its key or its dash. */
export interface YamlChild extends Span {
  key: string | null;
  node: YamlNode;
}

export interface YamlTree {
  root: YamlNode;
  error: { offset: number; message: string; overLimit: boolean } | null;
  hasAnchors: boolean;
}

export function childrenOf({ children, shift }: YamlNode): YamlChild[] {
  return shift === 0 ? children : children.map((child) => shifted(child, shift));
}

export function shifted({ key, start, end, node }: YamlChild, by: number): YamlChild {
  const moved = { ...node, start: node.start + by, end: node.end + by, shift: node.shift + by };
  return { key, start: start + by, end: end + by, node: moved };
}

/** Text with LF line ends, within the limits on aliases and nesting. */
export function parseTree(text: string): YamlTree {
  try {
    if (isPlainlyTooDeep(text)) throw new Refusal(TOO_DEEP, true);
    const { contents, errors, warnings } = parseBounded(text, {
      prettyErrors: false,
      uniqueKeys: false,
      keepSourceTokens: true,
    });
    const found = errors[0] ?? warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
    if (found?.code === "RESOURCE_EXHAUSTION") throw new Refusal(TOO_DEEP, true);
    const walk: Walk = { text, anchors: { nodes: new Map(), expanded: 0 }, error: null };
    const root = build(contents, 0, [], walk);
    const error = found && { offset: found.pos[0], message: found.message, overLimit: false };
    return { root, error: error ?? walk.error, hasAnchors: walk.anchors.nodes.size > 0 };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof RangeError)) throw error;
    const message = error instanceof Refusal ? error.message : TOO_DEEP;
    return { root: blankAt(0), error: { offset: 0, message, overLimit: true }, hasAnchors: false };
  }
}

interface Walk {
  text: string;
  anchors: Anchors;
  error: YamlTree["error"];
}

function isPlainlyTooDeep(text: string): boolean {
  return text.split("\n").some((line) => {
    return line.length > 400 && PLAINLY_TOO_DEEP.test(line.replace(/^[ -]*\w[\w-]*:/, ""));
  });
}

function blankAt(offset: number): YamlNode {
  return {
    start: offset,
    end: offset,
    form: "plain",
    value: null,
    anchor: null,
    isTagged: false,
    children: [],
    shift: 0,
  };
}

function build(node: unknown, after: number, parents: readonly Node[], walk: Walk): YamlNode {
  if (!isNode(node) || !node.range) return blankAt(after);
  const [start, end] = node.range;
  const anchor = isAlias(node) ? node.source : (node.anchor ?? null);
  const base = { ...blankAt(after), anchor, isTagged: node.tag !== undefined };
  if (isAlias(node) || isScalar(node)) {
    const value = leafValue(node, start, parents, walk);
    if (start === end) return { ...base, value };
    const form = isAlias(node) ? "alias" : scalarForm(walk.text[start]);
    // A block's range takes in the blank lines after it.
    const last = form === "block" ? withoutBlankLines(walk.text, start, end).end : end;
    return { ...base, form, value, start, end: last };
  }

  if (parents.length >= LIMITS.nesting) throw new Refusal(TOO_DEEP, true);
  if (anchor) walk.anchors.nodes.set(anchor, node);
  const children = buildChildren(node, [...parents, node], walk);
  const value = isSeq(node)
    ? children.map((child) => child.node.value)
    : recordOf(children, walk.text);
  if (node.flow) return { ...base, form: "flow", value, children, start, end };
  const span = { start: children[0]?.start ?? start, end: children.at(-1)?.node.end ?? end };
  return { ...base, ...span, form: isSeq(node) ? "list" : "map", value, children };
}

function buildChildren(node: Node, inside: readonly Node[], walk: Walk): YamlChild[] {
  const from = node.range?.[0] ?? 0;
  if (isMap(node)) {
    return node.items.map((pair) => {
      const { start, end, value: name } = build(pair.key, from, inside, walk);
      const key = typeof name === "string" ? name : JSON.stringify(name);
      const colon = pair.srcToken?.sep?.find(({ type }) => type === "map-value-ind");
      return {
        key,
        start,
        end,
        node: build(pair.value, colon ? colon.offset + 1 : end, inside, walk),
      };
    });
  }
  if (!isSeq(node)) return [];
  const tokens = node.srcToken?.type === "block-seq" ? node.srcToken.items : [];
  const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === "seq-item-ind"));
  return node.items.map((item, index) => {
    const dash = dashes[index]?.offset;
    const built = build(item, dash === undefined ? from : dash + 1, inside, walk);
    const start = dash ?? built.start;
    return { key: null, start, end: dash === undefined ? start : start + 1, node: built };
  });
}

function leafValue(node: Node, offset: number, parents: readonly Node[], walk: Walk): Json {
  try {
    return toJson(node, walk.anchors, parents);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    walk.error ??= { offset, message: error.message, overLimit: error.overLimit };
    return null;
  }
}

function scalarForm(first = ""): YamlForm {
  if (first === "|" || first === ">") return "block";
  return first === '"' || first === "'" ? "quoted" : "plain";
}

export function isMerge({ key, start }: YamlChild, text: string): boolean {
  return key === "<<" && text[start] === "<";
}

export function recordOf(children: readonly YamlChild[], text: string): Json {
  const pairs = new Map<string, Json>();
  for (const child of children) {
    if (isMerge(child, text)) {
      const merged = [child.node.value].flat().filter(isRecord).flatMap(Object.entries);
      for (const [key, item] of merged) if (!pairs.has(key)) pairs.set(key, item);
    } else {
      pairs.set(child.key ?? "", child.node.value);
    }
  }
  return Object.fromEntries(pairs);
}
