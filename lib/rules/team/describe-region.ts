import { isRecord, type Json } from "@/lib/formats/json";
import type { Range } from "@/lib/team/conditions/number-cells";
import { type Region, type Slice, soleRange } from "@/lib/team/conditions/region";
import { plural } from "@/lib/text/plural";
import { code, listOf } from "../wording";

const MAX_VALUES = 5;

/** "`amount` from 15,000 to 20,000", to follow "takes". */
export function describeRegion({ slices }: Region): string {
  const [first = "any input", ...rest] = slices.map(describeSlice);
  return rest.length > 0 ? `${first} with ${listOf(rest)}` : first;
}

/** A sentence with values to try in a dry run. One exact number needs none. */
export function describeExample(region: Region): string {
  const range = soleRange(region);
  const { data } = region.example;
  if (Object.keys(data).length === 0 || (range && isPoint(range))) return "";
  const facts = Object.entries(data).flatMap(([key, value]) => describeField(key, value));
  return ` For example, when ${facts.join(" and ")}.`;
}

function describeField(path: string, value: Json): string[] {
  const field = code(path);
  if (value === null) return [`${field} is missing`];
  if (typeof value !== "object") return [`${field} is ${describeValue(value)}`];
  if (Array.isArray(value)) {
    if (value.length === 0) return [`${field} is an empty list`];
    if (value.every((item) => item === null))
      return [`${field} has ${plural(value.length, "item")}`];
    if (value.every((item) => typeof item !== "object"))
      return [`${field} holds ${listOf(value.map(describeValue))}`];
  }
  const facts = Object.entries(value).flatMap(([key, item]) =>
    describeField(`${path}.${key}`, item),
  );
  return facts.length > 0 ? facts : [`${field} is present`];
}

/** A backtick would start code in the message. */
function describeValue(value: Json): string {
  if (typeof value === "number") return grouped(value);
  return JSON.stringify(value).replaceAll("`", "\\u0060");
}

export function isPoint({ low, high }: Range): boolean {
  return low !== null && low.value === high?.value;
}

function describeSlice({ path, ranges, cells }: Slice): string {
  const field = code(path);
  const isMissing = cells.some(({ value }) => value === null);
  const present = cells.filter(({ value }) => value !== null);
  if (ranges.length + present.length === 0) return `a missing ${field}`;

  const named = present.filter(({ isOther, value }) => !isOther && !isRecord(value));
  const values = named.map(({ value }) => JSON.stringify(value));
  const shown =
    values.length > MAX_VALUES ? [...values.slice(0, MAX_VALUES - 1), "others"] : values;
  const other = present.find(({ isOther }) => isOther);
  const parts = [
    ...ranges.map(describeRange),
    ...(shown.length > 0 ? [`of ${listOf(shown, "or")}`] : []),
    ...(other ? [Array.isArray(other.value) ? "with other items only" : "of any other text"] : []),
    ...(present.some(({ value }) => isRecord(value)) ? ["present"] : []),
    ...(isMissing ? ["missing"] : []),
  ];
  return `${field} ${listOf(parts, "or")}`;
}

function describeRange({ low, high }: Range): string {
  const from = low && grouped(low.value);
  const to = high && grouped(high.value);
  if (!low) return !high ? "of any number" : high.inclusive ? `of ${to} or less` : `below ${to}`;
  if (!high) return low.inclusive ? `of ${from} or more` : `above ${from}`;
  if (isPoint({ low, high })) return `of exactly ${from}`;
  if (!low.inclusive) return `above ${from} and ${high.inclusive ? "up to" : "below"} ${to}`;
  return `from ${from} ${high.inclusive ? "to" : "up to but not including"} ${to}`;
}

/** Every decimal is kept, as a threshold that is rounded is another threshold. */
export function grouped(value: number): string {
  return String(value).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}
