import type { Literal } from "../../conditions/condition";
import type { Order } from "../read/read-measure";

export interface Field {
  path: string;
  description: string;
  /** Every value that it can take, with null where it may be missing. Null for a quantity. */
  values: Literal[] | null;
  /** Where its value comes from: the work itself, the stage that tests it, or a person. */
  source: "stated" | "decided" | "answered";
}

export type Test =
  { field: Field; operator: Order; value: number } | { field: Field; among: Literal[] };

/** Tests that all hold. A list of cases holds when any one does. */
export type Case = readonly Test[];

export const ALWAYS: readonly Case[] = [[]];

const OPPOSITE: Record<Order, Order> = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" };

export function negate(test: Test): Test {
  if ("operator" in test) return { ...test, operator: OPPOSITE[test.operator] };
  const among = (test.field.values ?? []).filter((value) => !test.among.includes(value));
  return { ...test, among };
}

function passes(test: Test, value: Literal): boolean {
  if ("among" in test) return test.among.includes(value);
  if (value === test.value) return test.operator.endsWith("=");
  return Number(value) < test.value === test.operator.startsWith("<");
}

function isPossible(tests: Case): boolean {
  return tests.every(({ field }) => {
    const own = tests.filter((test) => test.field.path === field.path);
    const thresholds = own.flatMap((test) => ("value" in test ? [test.value] : []));
    const between = thresholds.flatMap((a) => thresholds.map((b) => (a + b) / 2));
    const values = field.values ?? [-Infinity, Infinity, ...between];
    return values.some((value) => own.every((test) => passes(test, value)));
  });
}

export function both(some: readonly Case[], others: readonly Case[]): Case[] {
  return some.flatMap((one) => others.map((other) => [...one, ...other])).filter(isPossible);
}

export function without(cases: readonly Case[], taken: readonly Case[]): Case[] {
  const minus = (one: Case, other: Case): Case[] =>
    isPossible([...one, ...other])
      ? other.map((test, at) => [...one, ...other.slice(0, at), negate(test)]).filter(isPossible)
      : [one];
  return taken.reduce<Case[]>(
    (rest, other) => rest.flatMap((one) => minus(one, other)),
    [...cases],
  );
}

export function covers(cases: readonly Case[], others: readonly Case[]): boolean {
  return without(others, cases).length === 0;
}

/** The same values in fewer words: no test and no case that makes no difference. */
export function simplify(cases: readonly Case[], widens = false): Case[] {
  const shorten = (one: Case): Case =>
    one.reduceRight((kept, _, at) => {
      const shorter = kept.toSpliced(at, 1);
      if (covers(cases, [shorter])) return shorter;
      // "Refused" and "not yet answered" are one case where both lead the same way.
      const test = kept[at];
      if (!test || !("among" in test) || test.field.source !== "answered" || !widens) return kept;
      const wider = kept.with(at, { ...test, among: [false, null] });
      return !test.among.includes(true) && covers(cases, [wider]) ? wider : kept;
    }, one);
  const short = cases.map(shorten);
  return short.reduceRight((kept, one, at) => {
    const others = kept.toSpliced(at, 1);
    return covers(others, [one]) ? others : kept;
  }, short);
}
