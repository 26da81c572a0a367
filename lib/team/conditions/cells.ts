import type { Json } from "@/lib/formats/json";
import type { Literal } from "./condition";
import { contains } from "./evaluate";
import { ANY_FIELD, type Field, type Fields } from "./fields";
import { numberCells, type Range } from "./number-cells";

/** Values that no test can tell apart, and one of them to stand for all. Null is a missing field. */
export interface Cell {
  value: Json;
  /** The numbers that it stands for. */
  range?: Range;
  /** It stands for text, or a list, that no condition names. */
  isOther?: boolean;
}

/** What the conditions do with one field. */
export interface Use {
  literals: Set<Literal>;
  contained: Set<Literal>;
  isOrdered: boolean;
  /** The fields that it is compared with, directly or not, and itself. */
  peers: Set<string>;
}

/** Each doubles the cells of a list. */
const MAX_CONTAINED = 8;
/** Each adds a cell between every two thresholds, for all of them. */
const MAX_PEERS = 8;

export function hasExactCells({ contained, peers }: Use): boolean {
  return contained.size <= MAX_CONTAINED && peers.size <= MAX_PEERS;
}

/** The cells of a field that is there. `isParent` says that fields inside it are tested too. */
export function presentCells(
  path: string,
  use: Use,
  uses: ReadonlyMap<string, Use>,
  fields: Fields,
  isParent: boolean,
): Cell[] {
  const field = fieldAt(fields, path);
  if (field.values)
    return field.values.filter((value) => value !== null).map((value) => ({ value }));
  const peers = [...use.peers].map((peer) => fieldAt(fields, peer));
  const named: Literal[] = [];
  let isOrdered = false;
  for (const peer of use.peers) {
    named.push(...(uses.get(peer)?.literals ?? []));
    isOrdered ||= uses.get(peer)?.isOrdered ?? false;
  }
  for (const { values, minimum, maximum } of peers) {
    if (values) named.push(...values);
    if (minimum) named.push(minimum.value);
    if (maximum) named.push(maximum.value);
  }
  const room = Math.min(peers.length, MAX_PEERS);

  // Without a schema, a field is of the kinds that it is compared with.
  const kinds = new Set<string>(
    field.type
      ? [field.type]
      : named.filter((value) => value !== null).map((value) => typeof value),
  );
  if (!field.type) {
    for (const { type } of peers) if (type) kinds.add(type);
    if (use.contained.size > 0 && !kinds.has("string")) kinds.add("array");
    if (isParent) kinds.add("object");
    if (kinds.size === 0) kinds.add(isOrdered ? "number" : "string");
  }

  const cells: Cell[] = [];
  if (kinds.has("number") || kinds.has("integer")) {
    const thresholds = named.filter((value) => typeof value === "number");
    const numbers = numberCells(thresholds, field, room);
    // Where it matters how two fields stand to each other, a value speaks for no range.
    cells.push(...(room > 1 ? numbers.map(({ value }) => ({ value })) : numbers));
  }
  if (kinds.has("boolean")) cells.push({ value: true }, { value: false });
  if (kinds.has("string")) {
    const texts = [...new Set(named.filter((value) => typeof value === "string"))];
    cells.push(...texts.map((value) => ({ value })));
    const others = otherTexts(texts, use, isOrdered, room);
    const isSorted = texts.length + use.contained.size > 0;
    const isOther = (text: string): boolean =>
      isSorted && ![...use.contained].some((part) => contains(text, part));
    cells.push(...others.map((value) => ({ value, isOther: isOther(value) })));
  }
  if (kinds.has("array")) {
    cells.push(
      ...subsetsOf(use.contained).map((value) => ({
        value,
        isOther: use.contained.size > 0 && value.length === 0,
      })),
    );
  }
  if (kinds.has("object")) cells.push({ value: {} });
  return cells;
}

function fieldAt(fields: Fields, path: string): Field {
  const known = fields.get(path);
  if (known || !path.endsWith(".length")) return known ?? ANY_FIELD;
  return { ...ANY_FIELD, type: "integer", minimum: { value: 0, inclusive: true } };
}

function otherTexts(
  named: readonly string[],
  use: Use,
  isOrdered: boolean,
  room: number,
): string[] {
  const parts = [...use.contained].map(String);
  const isFree = (text: string): boolean =>
    !named.includes(text) && !parts.some((part) => part !== "" && text.includes(part));
  let base = ["other", "unknown", "…"].find(isFree) ?? "¤";
  while (named.includes(base)) base += "¤";
  const several = (text: string): string[] =>
    Array.from({ length: room }, (_, index) => text + " ".repeat(index));

  const texts = subsetsOf(use.contained).flatMap((subset) => several([...subset, base].join(" ")));
  // Where text is put in order, there is some before all that is named, and just after each.
  if (isOrdered) texts.push(...["", ...named.map((text) => `${text} `)].flatMap(several));
  return [...new Set(texts)].filter((text) => !named.includes(text));
}

function subsetsOf(values: ReadonlySet<Literal>): Literal[][] {
  if (values.size === 0) return [[]];
  const all = [...values];
  if (all.length > MAX_CONTAINED) return [[], ...all.map((value) => [value]), all];
  return Array.from({ length: 2 ** all.length }, (_, bits) =>
    all.filter((_, index) => bits & (1 << index)),
  );
}
