import {
  childrenOf,
  parseTree,
  recordOf,
  shifted,
  type YamlChild,
  type YamlNode,
  type YamlTree,
} from "./yaml-document-tree";

const MAX_REMEMBERED_CHARACTERS = 2_000_000;
/** Top-level entries, then their items or entries. Those are small enough to parse whole. */
const LEVELS = 2;

const FIRST_LINE = /^( *)(?!#|---|%)(- |-$|\S)/m;
const KEY_ALONE = /^(?:(?: *#.*|---)?\n)* *[\w-]+: *(?: #.*)?\n/;

const remembered = new Map<string, YamlTree>();
let rememberedCharacters = 0;

/**
 * What `parseTree` gives, but a keystroke parses only the entry or item that it changed, and the
 * values of the others stay the same objects.
 */
export function parseInParts(text: string): YamlTree {
  const root = parseBlock(text, LEVELS);
  return root ? { root, error: null, hasAnchors: false } : parseOnce(text);
}

/** Null where the parts may not add up to the whole, as with an error or an anchor. */
function parseBlock(text: string, levels: number): YamlNode | null {
  const [, margin, opening] = FIRST_LINE.exec(text) ?? [];
  if (margin === undefined) return null;
  const form = opening?.startsWith("-") ? "list" : "map";
  const boundary = new RegExp(
    `\\n {${margin.length}}${form === "list" ? "-\\s" : "[\\w\"']"}`,
    "g",
  );
  boundary.lastIndex = text.search(FIRST_LINE);
  const starts = [0, ...Array.from(text.matchAll(boundary), ({ index }) => index + 1)];

  const children: YamlChild[] = [];
  for (const [index, start] of starts.entries()) {
    const part = parsePart(text.slice(start, starts[index + 1]), levels - 1);
    if (part?.form !== form) return null;
    children.push(...childrenOf(part).map((child) => shifted(child, start)));
  }
  const value = form === "list" ? children.map(({ node }) => node.value) : recordOf(children, text);
  const span = { start: children[0]?.start ?? 0, end: children.at(-1)?.node.end ?? 0 };
  return { ...span, form, value, children, shift: 0, anchor: null, isTagged: false };
}

function parsePart(text: string, levels: number): YamlNode | null {
  const heading = levels > 0 ? KEY_ALONE.exec(text)?.[0] : undefined;
  if (heading === undefined) return parseAlone(text);
  const head = parseAlone(heading);
  const key = head?.children[0];
  const body = parseBlock(text.slice(heading.length), levels);
  if (!head || !key || !body) return parseAlone(text);
  const { node } = shifted({ ...key, node: body }, heading.length);
  const margin = node.start - text.lastIndexOf("\n", node.start) - 1;
  const keyMargin = key.start - text.lastIndexOf("\n", key.start) - 1;
  if (margin < keyMargin + (body.form === "map" ? 1 : 0)) return parseAlone(text);
  return { ...head, children: [{ ...key, node }] };
}

function parseAlone(text: string): YamlNode | null {
  const { root, error, hasAnchors } = parseOnce(text);
  return error || hasAnchors ? null : root;
}

function parseOnce(text: string): YamlTree {
  const known = remembered.get(text);
  if (known) return known;
  if (rememberedCharacters > MAX_REMEMBERED_CHARACTERS) {
    remembered.clear();
    rememberedCharacters = 0;
  }
  // A slice would keep alive the whole document that it was cut from, at every keystroke.
  const copy = structuredClone(text);
  const tree = parseTree(copy);
  remembered.set(copy, tree);
  rememberedCharacters += copy.length;
  return tree;
}
