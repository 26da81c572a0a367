import { type FormulaFunction, ofNumbers } from "./operation";
import { areEqual, choose, power } from "./operators";
import { divide, FormulaError, settled, shift, tidy, truthOf } from "./value";

function ofOne(does: string, apply: (x: number) => number): FormulaFunction {
  return { takes: "x", does, arity: [1, 1], each: ofNumbers(apply) };
}

function rounding(does: string, toWhole: (x: number) => number): FormulaFunction {
  const each = ofNumbers((x, decimals = 0) => {
    const places = Math.max(-15, Math.min(15, Math.trunc(decimals)));
    return shift(toWhole(shift(tidy(x), places)), -places);
  });
  return { takes: "x, decimals?", does, arity: [1, 2], each };
}

/** These take one value, or a list item by item. */
export const NUMBER_FUNCTIONS: Readonly<Record<string, FormulaFunction>> = {
  if: {
    takes: "test, then, …, otherwise",
    does: "The value after the first test that holds.",
    arity: [3, Infinity],
    each: (...branches) => settled(choose(branches, truthOf)),
  },
  switch: {
    takes: "x, case, value, …, otherwise?",
    does: "The value after the case that equals x.",
    arity: [3, Infinity],
    each: (x, ...branches) => settled(choose(branches, (test) => areEqual(x, test))),
  },
  refuse: {
    takes: "reason",
    does: 'Fails with this reason: if(x > 0, ln(x), refuse("x must be positive.")).',
    arity: [1, 1],
    each: (reason) => {
      throw new FormulaError(String(settled(reason)));
    },
  },
  round: rounding("Halves go away from zero.", (x) => Math.sign(x) * Math.round(Math.abs(x))),
  floor: rounding("Rounded down.", Math.floor),
  ceil: rounding("Rounded up.", Math.ceil),
  abs: ofOne("Without its sign.", Math.abs),
  sign: ofOne("-1, 0 or 1.", Math.sign),
  sqrt: ofOne("The square root.", Math.sqrt),
  exp: ofOne("e to the power of x.", Math.exp),
  ln: ofOne("The natural logarithm.", Math.log),
  log10: ofOne("The logarithm to base 10.", Math.log10),
  pow: { takes: "x, y", does: "The same as x ^ y.", arity: [2, 2], each: ofNumbers(power) },
  mod: {
    takes: "x, y",
    does: "The remainder, with the sign of y.",
    arity: [2, 2],
    each: ofNumbers((x, y) => x - y * Math.floor(tidy(divide(x, y)))),
  },
  clamp: {
    takes: "x, low, high",
    does: "Held between two bounds.",
    arity: [3, 3],
    each: ofNumbers((x, low, high) => Math.min(Math.max(x, low), high)),
  },
};
