import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compileFormula } from "./compile-formula";
import { runFormula } from "./run-formula";
import type { Value } from "./value";

/** The value of an expression, or its problem with the text that it points at. */
function work(expression: string, given: Record<string, Value> = {}) {
  const compiled = compileFormula({
    title: "Trial",
    description: "",
    inputs: Object.keys(given).map((name) => ({
      name,
      type: "number",
      description: "",
      choices: [],
    })),
    outputs: [{ name: "result", expression, description: "" }],
    examples: [],
  });
  const run = runFormula(compiled, Object.values(given));
  const problem = compiled.problems[0] ?? run.problem;
  if (!problem) return run.values[0];
  return `${problem.message} @${expression.slice(problem.span?.start ?? 0, problem.span?.end ?? 0)}`;
}

describe("an expression", () => {
  it.each<[string, Value]>([
    ["1 + 2 * 3 - 4 / 8", 6.5],
    ["10 - 4 - 3", 3],
    ["-2 ^ 2", -4],
    ["(-2) ^ 2", 4],
    ["2 ^ 3 ^ 2", 512],
    ["2 ^ -1 * 6", 3],
    ["2 * -3 ** 2", -18],
    ["200 * 8%", 16],
    ["=（1＋2）×3", 9],
    ["0.1 + 0.2", 0.3],
    ["0.1 + 0.2 = 0.3", true],
    ["not 1 > 2 and 2 <> 3", true],
    ["true or false and false", true],
    ['1 > 2 ? "low" : 2 > 1 ? "high" : "even"', "high"],
    ['IF(75 >= 80, "A", 75 >= 70, "B", "C")', "B"],
    ['switch("b", "a", 1, "b", 2)', 2],
    ["round(1.005, 2)", 1.01],
    ["round([2.5, -2.5, -0.2])", [3, -3, 0]],
    ["round(1250, -2)", 1300],
    ["floor(0.29 * 100)", 29],
    ["mod(-1, 3)", 2],
    ["clamp([-5, 50, 120], 0, 100)", [0, 50, 100]],
    ["[1, 2, 3] * [4, 5, 6] + 1", [5, 11, 19]],
    ["sum([3, 8, 9] > 5)", 2],
    ["max(0, [3, -1], 2)", 3],
    ["average(1, 2, 6)", 3],
    ["median([9, 1, 4, 2])", 3],
    ["variance(2, 4, 9)", 13],
    ["percentile([10, 20, 30, 40], 0.25)", 17.5],
    ["rank([70, 90, 70, 50])", [2, 1, 2, 4]],
    ["cumsum([1, 2, 3])", [1, 3, 6]],
    ["growth([100, 150, 75])", [0.5, -0.5]],
    ["at([5, 6, 7], 1) + at([5, 6, 7], -1)", 12],
    ["take(reverse(sort([2, 9, 4])), 2)", [9, 4]],
    ["where([1, -2, 3], [1, -2, 3] > 0)", [1, 3]],
    ["100 * 1.1 ^ sequence(2)", [110, 121]],
    ["npv(10%, [110, 121])", 200],
    ["irr([-100, 0, 121])", 0.1],
    ["irr([-100, 50])", -0.5],
    ["round(payment(1%, 12, 1000), 2)", 88.85],
  ])("%s is %j", (expression, value) => {
    expect(work(expression)).toEqual(value);
  });

  it("takes names in any script", () => {
    expect(work("净利润 / выручка + मूल्य", { 净利润: 30, выручка: 120, मूल्य: 1 })).toBe(1.25);
  });

  it("is not failed by a branch that is not taken, even item by item", () => {
    expect(work("if(x = 0, 0, 1 / x)", { x: [2, 0] })).toEqual([0.5, 0]);
    expect(work("x != 0 and 1 / x > 1", { x: 0 })).toBe(false);
  });

  it.each([
    ["1 + 4 / (2 - 2)", "This divides by zero. @4 / (2 - 2)"],
    ["1 / (0.3 - 0.1 - 0.2)", "This divides by zero. @1 / (0.3 - 0.1 - 0.2)"],
    ["sum(1 / [1, 0])", "This divides by zero. @1 / [1, 0]"],
    ["1 + sqrt(-1)", "This has no real value. @sqrt(-1)"],
    ["min(10 ^ 400, 1)", "This is infinite, or too large to hold. @10 ^ 400"],
    ["round(1e999)", "This is infinite, or too large to hold. @1e999"],
    ["[1, 2] + [1, 2, 3]", "The lists differ in length: 2 and 3. @[1, 2] + [1, 2, 3]"],
    ["mean([])", "The list is empty. @mean([])"],
    ['"a" * 2', '"a" is text, not a number. @"a" * 2'],
    ['refuse("Too low.")', 'Too low. @refuse("Too low.")'],
    ["2 price", "An operator such as `*` is missing before `price`. @price"],
    ["(1 + 2", "`)` is missing at the end. @"],
    ["1 + * 2", "A value is missing before `*`. @*"],
    ["1 < 2 < 3", "Comparisons do not chain. Join two with `and`. @<"],
    ["prise * 2", "No input or output is called `prise`. Did you mean `price`? @prise"],
    ["result + 1", "`result` is not worked out yet. An output uses only those above it. @result"],
    ["rond(1)", "There is no function `rond`. Did you mean `round`? @rond(1)"],
    ["npv(1)", "Write this as `npv(rate, flows)`. @npv(1)"],
    ["constructor(1)", "There is no function `constructor`. @constructor(1)"],
    ["price.length", "`.` has no meaning in an expression. @."],
  ])("%s says what is wrong, and where", (expression, problem) => {
    expect(work(expression, { price: 1 })).toBe(problem);
  });

  it("bounds its work", () => {
    expect(work(`${"(".repeat(500)}1`)).toMatch(/^This is nested too deeply/);
    expect(work("sequence(1e9)")).toMatch(/^The length is a whole number from 0 to 10,000/);
    expect(work("[sequence(9000), sequence(9000)]")).toMatch(/^A list holds at most 10,000/);
    const x = Array.from({ length: 10_000 }, () => 1);
    expect(work(`${"count(x)+".repeat(210)}1`, { x })).toMatch(/^This takes too many steps/);
  });

  it("never throws, and never gives a number that is not finite", () => {
    const pieces = ["x", "0", "1e308", "-", "^", "/", "*", "(", ")", "[", "]", ",", "%", '"', "<"];
    const calls = ["round(", "irr(", "npv(", "if(", "at(", "mod(", "stdev("];
    const text = fc.array(fc.constantFrom(...pieces, ...calls), { maxLength: 9 });
    fc.assert(
      fc.property(text, (parts) => {
        expect(JSON.stringify(work(parts.join(""), { x: [0, 2] }))).not.toContain("null");
      }),
      { seed: 7, numRuns: 2000 },
    );
  });
});
