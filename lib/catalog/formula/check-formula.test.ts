import { expect, it } from "vitest";
import { checkFormula } from "./check-formula";
import { type Formula, identifierFor } from "./formula";
import { LEAD_SCORE } from "./lead-score";
import { readNumber, splitList } from "./read-value";
import { STARTERS, startersFor } from "./starters";

function thirds(expected: string, amount = "100"): Formula {
  return {
    title: "Thirds",
    description: "",
    inputs: [{ name: "amount", type: "number", description: "", choices: [] }],
    outputs: [{ name: "third", expression: "amount / 3", description: "" }],
    examples: [{ inputs: { amount }, expected: { third: expected } }],
  };
}

it.each([
  ["33", true],
  ["33.3", true],
  ["33.333", true],
  ["3333.3%", true],
  ["33.0", false],
  ["33.34", false],
  ["about 33", false],
])("holds an example to the decimals given: %s", (expected, passes) => {
  expect(checkFormula(thirds(expected)).examples[0]?.passes).toBe(passes);
});

it("lets a formula be bound only once it has an example and all of them pass", () => {
  const why = (formula: Formula) => checkFormula(formula).unbindable;
  const good = thirds("33.3");
  expect(why(good)).toBeNull();
  expect(why({ ...good, examples: [] })).toBe("It has no worked example yet.");
  expect(why({ ...good, outputs: [] })).toBe("It has no output yet.");
  expect(why(thirds(""))).toBe("Example 1 expects no output yet.");
  expect(why(thirds("0", ""))).toBe("Example 1 lacks a usable input.");
  expect(why({ ...good, examples: [...good.examples, ...thirds("34").examples] })).toBe(
    "Example 2 does not pass.",
  );
  expect(why({ ...good, inputs: [...good.inputs, ...good.inputs] })).toBe(
    "`amount`: `amount` is already the name of something above.",
  );
});

it("finds a misspelt choice that no example would meet", () => {
  const outputs = [{ name: "is_set", expression: 'budget = "alocated"', description: "" }];
  expect(checkFormula({ ...LEAD_SCORE, outputs }).problems).toMatchObject([
    { message: "`budget` has no choice `alocated`. Did you mean `allocated`?" },
  ]);
});

it("reads numbers and lists as people write them, and guesses at no decimal comma", () => {
  const values = ["1,234.5", "−8 %", "$12", ".5", "１２", "1e3", "1,5", "0,125", ""];
  expect(values.map((text) => readNumber(text)?.value ?? null)).toEqual([
    1234.5,
    -0.08,
    12,
    0.5,
    12,
    1000,
    null,
    null,
    null,
  ]);
  expect(splitList("100,110,121")).toEqual(["100", "110", "121"]);
  expect(splitList("[1,000, 2,500]")).toEqual(["1,000", "2,500"]);
  expect(splitList("100，110、121\t5")).toEqual(["100", "110", "121", "5"]);
});

it("makes a name that an expression can use from any label", () => {
  expect(["Enterprise value", "P/E", "5-year IRR", "企业价值"].map(identifierFor)).toEqual([
    "enterprise_value",
    "p_e",
    "_5_year_irr",
    "企业价值",
  ]);
});

it("ships only formulas whose examples pass", () => {
  for (const formula of [LEAD_SCORE, ...STARTERS.map((starter) => starter.formula)]) {
    expect(checkFormula(formula).unbindable, formula.title).toBeNull();
  }
});

it("offers first the starter that a request suggests", () => {
  const suggested = (request: string) =>
    startersFor(request).flatMap(({ formula, isSuggested }) => (isSuggested ? formula.title : []));
  expect(suggested("Values a company by discounted cash flow")).toEqual(["Discounted cash flow"]);
  expect(suggested("Writes documentation for an operation")).toEqual([]);
  expect(startersFor("计算收入增长率")[0]?.formula.title).toBe("Growth rate");
});
