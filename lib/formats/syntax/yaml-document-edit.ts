import { dequal } from "dequal";
import { applyEdits } from "@/lib/text/span";
import type { Json } from "../json";
import { lineBreakAt, respellLines } from "./lines";
import { repairedOnce } from "./yaml-document";
import { spliceRoot } from "./yaml-document-splice";
import { childrenOf, type YamlNode } from "./yaml-document-tree";
import { type Pen, spell, spellFlow, type YamlLayout } from "./yaml-document-write";

export function writeYamlDocument(value: Json, layout: YamlLayout = {}): string {
  const { inline, below } = spell(value, {
    ...layout,
    step: "  ",
    avoidsBlocks: typeof value === "string",
  });
  return `${inline || below.join("\n")}\n`;
}

/**
 * The text changed to say `next`, with every other line as it was. Text that cannot be read is
 * given back as it is, since writing over it would lose what it says.
 */
export function editYamlDocument(source: string, next: Json, layout: YamlLayout = {}): string {
  const { text, tree } = repairedOnce(source);
  if (tree.error || dequal(tree.root.value, next)) return source;
  const says = (candidate: string): boolean => {
    const { root, error } = repairedOnce(candidate).tree;
    return !error && dequal(root.value, next);
  };

  const step = /^[\w-]+: *\n(?: *(?:#.*)?\n)*( +)\w/m.exec(text)?.[1] ?? "  ";
  for (const edited of attempts(text, next, { ...layout, step })) {
    const respelt = text === source ? edited : respell(source, text, edited);
    if (says(respelt)) return respelt;
  }
  return writeYamlDocument(next, layout).replaceAll("\n", lineBreakAt(source));
}

/** From the lightest touch to the heaviest. The first nearly always does. */
function* attempts(text: string, next: Json, pen: Pen): Generator<string> {
  const splice = (from: string, using: Pen): string => {
    const { root } = repairedOnce(from).tree;
    const around = root.start === root.end ? from.replace(/[^\n]$/, "$&\n") : "";
    return spliceRoot(from, root, next, using) ?? around + writeYamlDocument(next, using);
  };
  const first = splice(text, pen);
  yield first;
  // An alias followed its anchor, or lost it.
  const { tree } = repairedOnce(text);
  if (tree.hasAnchors && !repairedOnce(first).tree.error) yield splice(first, pen);
  const aliases = aliasesIn(tree.root).map((alias) => ({ ...alias, text: spellFlow(alias.value) }));
  const lost = aliases.filter(({ anchor }) => !first.includes(`&${anchor}`));
  if (lost.length > 0) yield splice(applyEdits(text, lost), pen);
  const expanded = applyEdits(text, aliases);
  if (aliases.length > 0) yield splice(expanded, pen);
  // A block swallows a comment that is indented below it.
  yield splice(expanded, { ...pen, avoidsBlocks: true });
}

function aliasesIn(node: YamlNode): YamlNode[] {
  return node.form === "alias"
    ? [node]
    : childrenOf(node).flatMap((child) => aliasesIn(child.node));
}

/** Gives unchanged lines their own line ends and spacing back. */
function respell(source: string, before: string, after: string): string {
  return respellLines(source, before, after, lineBreakAt(source));
}
