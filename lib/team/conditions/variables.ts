import { type Cell, hasExactCells, presentCells, type Use } from "./cells";
import { judgementKey } from "./evaluate";
import type { Fields } from "./fields";
import type { Leaf } from "./inspect";

/** A field or a judgement, with every value that it can have sorted into a few cells. */
export interface Variable {
  kind: "field" | "judgement";
  /** A path, or the plain words. */
  name: string;
  cells: Cell[];
  /** A bit for each of its cells. */
  fullMask: bigint;
  /** It is compared with another field. */
  isLinked: boolean;
  /** False when some values have no cell, so that finding nothing proves nothing. */
  isExact: boolean;
}

export function keyOf(leaf: Leaf): string {
  return leaf.type === "judgement" ? `?${judgementKey(leaf.text)}` : leaf.path;
}

/** By `keyOf`. A field may be missing if a test asks whether it is, or with `allowMissing`. */
export function variablesOf(
  leaves: readonly Leaf[],
  fields: Fields,
  allowMissing: boolean,
): Map<string, Variable> {
  const uses = usesOf(leaves);
  const parents = new Set<string>();
  for (const path of uses.keys()) for (const parent of parentsOf(path)) parents.add(parent);
  const variables = new Map<string, Variable>();
  for (const [path, use] of uses) {
    const cells = presentCells(path, use, uses, fields, parents.has(path));
    const mayBeMissing = [path, ...parentsOf(path)].some((at) => uses.get(at)?.literals.has(null));
    if (allowMissing || mayBeMissing || cells.length === 0) cells.push({ value: null });
    variables.set(path, {
      kind: "field",
      name: path,
      cells,
      fullMask: (1n << BigInt(cells.length)) - 1n,
      isLinked: use.peers.size > 1,
      isExact: hasExactCells(use),
    });
  }
  for (const leaf of leaves) {
    if (leaf.type !== "judgement" || variables.has(keyOf(leaf))) continue;
    const cells = [{ value: false }, { value: true }];
    variables.set(keyOf(leaf), {
      kind: "judgement",
      name: leaf.text,
      cells,
      fullMask: 0b11n,
      isLinked: false,
      isExact: true,
    });
  }
  return variables;
}

export function parentsOf(path: string): string[] {
  const parents: string[] = [];
  for (let dot = path.indexOf("."); dot >= 0; dot = path.indexOf(".", dot + 1)) {
    parents.push(path.slice(0, dot));
  }
  return parents;
}

function usesOf(leaves: readonly Leaf[]): Map<string, Use> {
  const uses = new Map<string, Use>();
  const entryFor = (path: string): Use => {
    const use = uses.get(path) ?? {
      literals: new Set(),
      contained: new Set(),
      isOrdered: false,
      peers: new Set([path]),
    };
    uses.set(path, use);
    return use;
  };
  for (const leaf of leaves) {
    if (leaf.type === "judgement") continue;
    const use = entryFor(leaf.path);
    if (leaf.type === "in") for (const value of leaf.values) use.literals.add(value);
    else if (leaf.type === "contains") use.contained.add(leaf.value);
    else {
      use.isOrdered ||= leaf.operator !== "==" && leaf.operator !== "!=";
      if (leaf.right.type === "literal") use.literals.add(leaf.right.value);
      else {
        const peers = new Set([...use.peers, ...entryFor(leaf.right.path).peers]);
        for (const peer of peers) entryFor(peer).peers = peers;
      }
    }
  }
  return uses;
}
