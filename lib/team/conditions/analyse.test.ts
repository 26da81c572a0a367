import fc from "fast-check";
import { expect, it } from "vitest";
import type { Json, JsonRecord } from "@/lib/formats/json";
import { expressionOf } from "@/test/expression";
import { makeMember } from "../member";
import { makeTeam } from "../team";
import { type Analysis, analyseHandoffs } from "./analyse";
import { holds } from "./evaluate";
import { fieldsOfSchema } from "./fields";
import { pathsOf } from "./inspect";
import type { Range } from "./number-cells";
import type { Region } from "./region";
import { findExample } from "./solve";

const SCHEMA: JsonRecord = {
  properties: {
    price: { type: "number" },
    cost: { type: "number", minimum: 1, exclusiveMaximum: 3 },
    count: { type: "integer", minimum: 0, maximum: 4 },
    tier: { enum: ["a", "b", "c"] },
    vip: { type: "boolean" },
  },
};

const steps = (from: number, to: number, step: number): number[] =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);

/** Fine enough that no condition below can hold only between its points. */
const GRID: Record<string, Json[]> = {
  price: steps(0, 4, 0.125),
  cost: steps(1, 2.875, 0.125),
  count: steps(0, 4, 1),
  tier: ["a", "b", "c"],
  vip: [true, false],
};

const sign = fc.constantFrom("<", "<=", ">", ">=", "==", "!=");
const words = (...parts: fc.Arbitrary<unknown>[]) => fc.tuple(...parts).map((all) => all.join(" "));
const test = fc.oneof(
  {
    weight: 6,
    arbitrary: words(
      fc.constantFrom("price", "cost", "count"),
      sign,
      fc.constantFrom(1, 1.5, 2, 3),
    ),
  },
  words(fc.constant("price"), fc.constantFrom("<", "<=", ">", ">="), fc.constant("cost")),
  words(fc.constant("tier"), fc.constantFrom("== a", "!= b", "in [a, c]", "not in [b]", "== z")),
  fc.constantFrom("vip", "vip == false"),
  words(fc.constantFrom("count", "tier"), fc.constantFrom("== null", "!= null")),
);
const { condition } = fc.letrec<{ condition: string }>((tie) => ({
  condition: fc.oneof(
    { maxDepth: 2 },
    test,
    words(tie("condition"), fc.constantFrom("AND", "OR"), tie("condition")).map((it) => `(${it})`),
    tie("condition").map((it) => `NOT ${it}`),
  ),
}));
const routers = fc.array(condition, { minLength: 2, maxLength: 4 });

function analysed(conditions: readonly string[], inputSchema: JsonRecord | null): Analysis {
  const handoffs = conditions.map((condition, at) => ({ condition, target: `m${at}` }));
  const member = makeMember({ id: "router", inputSchema, handoffs });
  return analyseHandoffs({ ...makeTeam(), members: [member] }, member);
}

function everyInput(conditions: readonly string[]): JsonRecord[] {
  let inputs: JsonRecord[] = [{}];
  for (const path of new Set(conditions.flatMap((text) => pathsOf(expressionOf(text))))) {
    const mayBeMissing = new RegExp(`${path} .= null`).test(conditions.join());
    const values = [...(GRID[path] ?? []), ...(mayBeMissing ? [null] : [])];
    inputs = inputs.flatMap((input) => values.map((value) => ({ ...input, [path]: value })));
  }
  return inputs;
}

function isInRange(value: Json | undefined, { low, high }: Range): boolean {
  if (typeof value !== "number") return false;
  if (low && (low.inclusive ? value < low.value : value <= low.value)) return false;
  return !high || (high.inclusive ? value <= high.value : value < high.value);
}

function isIn({ slices }: Region, input: JsonRecord): boolean {
  return slices.every(
    ({ path, ranges, cells }) =>
      ranges.some((range) => isInRange(input[path], range)) ||
      cells.some(({ value }) => value === input[path]),
  );
}

it("finds the gaps and overlaps that trying every input finds, and no others", () => {
  const seen = { gapless: 0, gaps: 0, overlaps: 0 };
  fc.assert(
    fc.property(routers, (conditions) => {
      const expressions = conditions.map(expressionOf);
      const takers = (input: JsonRecord) => expressions.map((it) => holds(it, input));
      const rows = everyInput(conditions).map((input) => ({ input, taken: takers(input) }));
      const rowsIn = (region: Region) => [
        ...rows.filter(({ input }) => isIn(region, input)).map(({ taken }) => taken),
        takers(region.example.data),
      ];
      const { gaps, overlaps, isComplete } = analysed(conditions, SCHEMA);

      expect(isComplete).toBe(true);
      expect(gaps.length > 0).toBe(rows.some(({ taken }) => !taken.includes(true)));
      for (const gap of gaps) {
        expect(gap.kind).toBe("certain");
        expect(rowsIn(gap).flat()).not.toContain(true);
      }

      const contested = [...conditions.keys()].filter((at) =>
        rows.some(({ taken }) => taken[at] && taken.indexOf(true) < at),
      );
      expect(overlaps.map(({ second }) => second)).toEqual(contested);
      for (const overlap of overlaps) {
        const { first, second, isShadowed } = overlap;
        expect(rowsIn(overlap).every((taken) => taken[first] && taken[second])).toBe(true);
        expect(isShadowed).toBe(rows.every(({ taken }) => taken.indexOf(true) !== second));
      }
      seen[gaps.length > 0 ? "gaps" : "gapless"]++;
      seen.overlaps += overlaps.length;
    }),
    { seed: 500, numRuns: 400 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});

it("finds an example exactly when trying every input does", () => {
  fc.assert(
    fc.property(condition, (text) => {
      const expression = expressionOf(text);
      const example = findExample(expression, fieldsOfSchema(SCHEMA));
      const canHold = everyInput([text]).some((input) => holds(expression, input));
      expect(example && holds(expression, example.data)).toBe(canHold || null);
    }),
    { seed: 80, numRuns: 500 },
  );
});

it("finds the one input in 2^40 that nothing takes", () => {
  const flags = Array.from({ length: 40 }, (_, at) => `flag${at}`);
  const [gap, ...more] = analysed(flags, null).gaps;
  expect(gap?.example.data).toEqual(Object.fromEntries(flags.map((flag) => [flag, false])));
  expect(more).toEqual([]);
});

it("gives up on a puzzle, and says so", () => {
  // Eleven parcels in ten vans: two must share one, which no search can prove quickly.
  const parcels = Array.from({ length: 11 }, (_, at) => `van${at}`);
  const vans = steps(1, 10, 1);
  const shares = parcels.flatMap((a, at) =>
    parcels.slice(0, at).map((b) => vans.map((n) => `${a} == ${n} AND ${b} == ${n}`).join(" OR ")),
  );
  const properties = Object.fromEntries(parcels.map((parcel) => [parcel, { enum: vans }]));
  expect(analysed(shares, { properties })).toMatchObject({ gaps: [], isComplete: false });
});
