import type { Span } from "@/lib/text/span";
import type { ReadFailure } from "../format";
import type { Json } from "../json";
import { MAX_ITEMS } from "./syntax";
import { type Repaired, repairYaml, spanInSource } from "./yaml-document-repair";
import { spanWithin } from "./yaml-document-scalar";
import { childrenOf, isMerge, type YamlChild, type YamlNode } from "./yaml-document-tree";

export type YamlPath = readonly (string | number)[];

export interface YamlDocument {
  /** As much as could be read. Parts of it are shared between readings, so never change it. */
  value: Json;
  failure: ReadFailure | null;
  /** What was read leniently, and keys that are given twice. */
  irregularities(): ReadFailure[];
  /**
   * A scalar, or the stretch `within` its value. For a map or list, or the nearest parent of what
   * is not written, its key or else its first line.
   */
  spanAt(path: YamlPath, within?: Span): Span;
  keySpanAt(path: YamlPath): Span;
}

const MAX_RECENT = 8;
const recent = new Map<string, Repaired>();

/** An edit reads its result to check it, and the format then reads it again. */
export function repairedOnce(source: string): Repaired {
  const repaired = recent.get(source) ?? repairYaml(source);
  recent.delete(source);
  recent.set(source, repaired);
  const [oldest = ""] = recent.keys();
  if (recent.size > MAX_RECENT) recent.delete(oldest);
  return repaired;
}

export function readYamlDocument(source: string): YamlDocument {
  const { text, tree, repairs, rounds } = repairedOnce(source);
  const { root, error } = tree;
  const inSource = (span: Span): Span => spanInSource(rounds, span);
  const restOfLine = (start: number, limit = text.length): Span => {
    const end = text.indexOf("\n", start);
    return { start, end: end === -1 ? limit : Math.min(end, limit) };
  };
  const headOf = (child: YamlChild | null): Span => {
    if (child && child.key !== null) return child;
    const { start, end } = child?.node ?? root;
    return child && start === end ? child : restOfLine(start, end);
  };

  return {
    value: root.value,
    failure: error && {
      span: inSource(restOfLine(Math.min(error.offset, text.trimEnd().length))),
      message: `The file ${error.overLimit ? "is refused" : "is not valid YAML"}: ${causeOf(error.message)}.`,
      remedy: error.overLimit
        ? "Write its values out plainly."
        : "Check the indentation, quotes and brackets here and on the line before.",
    },
    irregularities: () => [
      ...repairs,
      ...repeatedKeys(root, text)
        .slice(0, MAX_ITEMS)
        .map((child) => ({
          span: inSource(child),
          message: `\`${child.key}\` is given again further down, so this one is not read.`,
          remedy: "Merge the two, or remove one.",
        })),
    ],
    spanAt(path, within) {
      const { child, isExact } = descend(root, path);
      const node = child?.node ?? root;
      if (node.children.length > 0 && (node.form !== "flow" || !isExact))
        return inSource(headOf(child));
      if (node.start === node.end) return inSource(headOf(child));
      return inSource(within && isExact ? spanWithin(text, node, within) : node);
    },
    keySpanAt: (path) => inSource(headOf(descend(root, path).child)),
  };
}

function causeOf(message: string): string {
  if (message.includes("multiple documents")) return "it holds more than one document";
  return message.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase()).replace(/\.$/, "");
}

function descend(root: YamlNode, path: YamlPath): { child: YamlChild | null; isExact: boolean } {
  let child: YamlChild | null = null;
  for (const step of path) {
    const node: YamlNode = child?.node ?? root;
    const children = childrenOf(node);
    const next = Array.isArray(node.value)
      ? children[Number(step)]
      : children.findLast(({ key }) => key === String(step));
    if (!next) return { child, isExact: false };
    child = next;
  }
  return { child, isExact: true };
}

function repeatedKeys(node: YamlNode, text: string): YamlChild[] {
  if (!hasRepeatedKeys(node)) return [];
  const children = childrenOf(node);
  const last = new Map(children.map((child) => [child.key, child]));
  return children.flatMap((child) => {
    const isRepeated = child.key !== null && last.get(child.key) !== child && !isMerge(child, text);
    return isRepeated ? [child] : repeatedKeys(child.node, text);
  });
}

const verdicts = new WeakMap<YamlChild[], boolean>();

function hasRepeatedKeys({ children, value }: YamlNode): boolean {
  if (children.length === 0) return false;
  const verdict =
    verdicts.get(children) ??
    ((!Array.isArray(value) && new Set(children.map(({ key }) => key)).size < children.length) ||
      children.some(({ node }) => hasRepeatedKeys(node)));
  verdicts.set(children, verdict);
  return verdict;
}
