import { atLeast, type FormulaFunction, numbersIn, ofNumbers, single } from "./operation";
import { divide, FormulaError } from "./value";

/** Where a change of sign is looked for, outwards from zero. */
const GAINS = [0, 0.01, 0.025, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 0.75, 1, 2, 5, 10, 100, 1e4];
const LOSSES = [0, -0.01, -0.05, -0.1, -0.2, -0.35, -0.5, -0.75, -0.9, -0.99, -0.9999];
const HALVINGS = 70;

/** The first flow is today's. */
function worthToday(rate: number, flows: readonly number[]): number {
  return flows.reduceRight((later, flow) => flow + divide(later, 1 + rate), 0);
}

function internalRate(flows: number[]): number {
  if (!flows.some((flow) => flow > 0) || !flows.some((flow) => flow < 0)) {
    throw new FormulaError("A rate of return needs a payment, which is negative, and a receipt.");
  }
  const signAt = (rate: number): number => Math.sign(worthToday(rate, flows));
  const atZero = signAt(0);
  if (atZero === 0) return 0;
  let far = [...GAINS, ...LOSSES].find((rate) => signAt(rate) !== atZero);
  if (far === undefined) throw new FormulaError("No rate makes these flows worth zero.");
  let near = 0;
  for (let step = 0; step < HALVINGS; step++) {
    const middle: number = (near + far) / 2;
    if (signAt(middle) === atZero) near = middle;
    else far = middle;
  }
  return Number(far.toPrecision(12));
}

export const FINANCE_FUNCTIONS: Readonly<Record<string, FormulaFunction>> = {
  npv: {
    takes: "rate, flows",
    does: "The present value. As in a spreadsheet, the first flow is one period away.",
    arity: [2, Infinity],
    whole: (rate, ...flows) =>
      worthToday(single(rate, "rate"), [0, ...atLeast(1, numbersIn(...flows))]),
  },
  irr: {
    takes: "flows",
    does: "The internal rate of return. Of several, the least that is positive.",
    arity: [1, Infinity],
    whole: (...flows) => internalRate(numbersIn(...flows)),
  },
  payment: {
    takes: "rate, periods, principal",
    does: "The level payment at the end of each period that repays a loan.",
    arity: [3, 3],
    each: ofNumbers((rate, periods, principal) =>
      rate === 0
        ? divide(principal, periods)
        : divide(principal * rate, 1 - (1 + rate) ** -periods),
    ),
  },
};
