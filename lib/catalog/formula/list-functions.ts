import { atLeast, type FormulaFunction, numbersIn, single, sum } from "./operation";
import {
  divide,
  FORMULA_LIMITS,
  FormulaError,
  type Operand,
  settled,
  tidy,
  truthOf,
} from "./value";

const ascending = (numbers: number[]): number[] => [...numbers].sort((a, b) => a - b);
const mean = (numbers: number[]): number => sum(numbers) / numbers.length;

function ofList(does: string, least: number, apply: (all: number[]) => Operand): FormulaFunction {
  const whole = (...operands: Operand[]) => apply(atLeast(least, numbersIn(...operands)));
  return { takes: "values", does, arity: [1, Infinity], whole };
}

function variance(numbers: number[]): number {
  const centre = mean(numbers);
  return sum(numbers.map((x) => (x - centre) ** 2)) / (numbers.length - 1);
}

function percentile(numbers: number[], share: number): number {
  if (share < 0 || share > 1) throw new FormulaError("The share is from 0 to 1, such as 0.95.");
  const place = (numbers.length - 1) * share;
  const [low = 0, high = low] = ascending(numbers).slice(Math.floor(place));
  return low + (high - low) * (place - Math.floor(place));
}

function rank(numbers: number[]): number[] {
  const places = new Map<number, number>();
  for (const [index, x] of ascending(numbers).entries()) {
    places.set(tidy(x), numbers.length - index);
  }
  return numbers.map((x) => places.get(tidy(x)) ?? 0);
}

function runningTotals(numbers: number[]): number[] {
  let total = 0;
  return numbers.map((x) => {
    total += x;
    return total;
  });
}

function itemAt(list: Operand, place: number): Operand {
  const items = atLeast(1, [list].flat());
  const isWhole = Number.isInteger(place) && place !== 0;
  const item = isWhole ? items.at(place > 0 ? place - 1 : place) : undefined;
  if (item !== undefined) return settled(item);
  throw new FormulaError(`A list of ${items.length} has no place ${place}. The first is 1.`);
}

function sequence(length: number): number[] {
  if (!Number.isInteger(length) || length < 0 || length > FORMULA_LIMITS.items) {
    throw new FormulaError("The length is a whole number from 0 to 10,000.");
  }
  return Array.from({ length }, (_, index) => index + 1);
}

function where(list: Operand, tests: Operand): Operand {
  const [items, kept] = [[list].flat(), [tests].flat().map(truthOf)];
  if (items.length !== kept.length) throw new FormulaError("This needs one test for each value.");
  return items.filter((_, index) => kept[index]);
}

function ofTwo(takes: string, does: string, whole: (a: Operand, b: Operand) => Operand) {
  return { takes, does, arity: [2, 2], whole } satisfies FormulaFunction;
}

export const LIST_FUNCTIONS: Readonly<Record<string, FormulaFunction>> = {
  sum: ofList("The total. True counts as 1.", 0, sum),
  product: ofList("All multiplied together.", 0, (all) => all.reduce((a, b) => a * b, 1)),
  count: ofList("How many there are.", 0, (all) => all.length),
  mean: ofList("The average.", 1, mean),
  median: ofList("The middle value.", 1, (all) => percentile(all, 0.5)),
  min: ofList("The least.", 1, (all) => all.reduce((a, b) => Math.min(a, b))),
  max: ofList("The greatest.", 1, (all) => all.reduce((a, b) => Math.max(a, b))),
  variance: ofList("The variance of a sample.", 2, variance),
  stdev: ofList("The standard deviation of a sample.", 2, (all) => Math.sqrt(variance(all))),
  first: ofList("The first value.", 1, (all) => itemAt(all, 1)),
  last: ofList("The last value.", 1, (all) => itemAt(all, -1)),
  rank: ofList("Each one's place, the greatest being 1. Ties share a place.", 0, rank),
  sort: ofList("From least to greatest.", 0, ascending),
  reverse: ofList("In the opposite order.", 0, (all) => all.reverse()),
  cumsum: ofList("The running totals.", 0, runningTotals),
  growth: ofList("Each one's change as a share of the one before.", 2, (all) =>
    all.slice(1).map((x, index) => divide(x, all[index] ?? 0) - 1),
  ),
  percentile: ofTwo("values, share", "Interpolated, with a share from 0 to 1.", (list, share) =>
    percentile(atLeast(1, numbersIn(list)), single(share, "share")),
  ),
  at: ofTwo("values, place", "One value. The first is 1 and the last is -1.", (list, place) =>
    itemAt(list, single(place, "place")),
  ),
  take: ofTwo("values, n", "The first n, or the last when n is negative.", (list, count) => {
    const n = single(count, "count");
    return n < 0 ? [list].flat().slice(n) : [list].flat().slice(0, n);
  }),
  where: ofTwo("values, tests", "Those whose test holds: where(x, x > 0).", where),
  sequence: {
    takes: "n",
    does: "The list 1, 2, … n.",
    arity: [1, 1],
    whole: (length) => sequence(single(length, "length")),
  },
};
