import { type Atom, type Box, type Formula, type Mask, mapAtoms } from "./formula";
import type { Variable } from "./variables";

/** Counts down the atoms visited. The problem is NP-complete, and this runs at every keystroke. */
export interface Budget {
  steps: number;
}

const STEPS = 100_000;

export function freshBudget(): Budget {
  return { steps: STEPS };
}

/** A box in which the formula always holds. Null when there is none, or the budget ran out. */
export function search(formula: Formula, budget: Budget): Box | null {
  return narrow(formula, budget, new Map());
}

/** Splits one variable at a time. `box` is the way down, and is put back on the way up. */
function narrow(formula: Formula, budget: Budget, box: Map<Variable, Mask>): Box | null {
  if (typeof formula === "boolean") return formula ? box : null;
  if (formula.type === "atom" && !box.has(formula.variable)) {
    return box.set(formula.variable, formula.mask);
  }
  const choice = chooseAtom(formula);
  if (!choice || budget.steps <= 0) return null;
  const { variable } = choice;
  const before = box.get(variable);
  const open = before ?? variable.fullMask;
  for (const mask of [open & choice.mask, open & ~choice.mask]) {
    if (mask === 0n) continue;
    const rest = mapAtoms(formula, (test) => {
      budget.steps--;
      if (test.variable !== variable) return test;
      const shared = test.mask & mask;
      return shared === mask || (shared !== 0n && test);
    });
    const found = narrow(rest, budget, box.set(variable, mask));
    if (found) return found;
  }
  if (before === undefined) box.delete(variable);
  else box.set(variable, before);
  return null;
}

/** Grows a box as far as the formula plainly goes on holding, and drops what does not matter. */
export function widen(formula: Formula, box: Box): Box {
  const wide = new Map(box);
  for (const [variable, mask] of [...box].reverse()) {
    const grown = mask | certainCells(formula, wide, variable);
    if (grown === variable.fullMask) wide.delete(variable);
    else wide.set(variable, grown);
  }
  return wide;
}

/** The shortest alternative has the fewest ways to go wrong, so it is tried first. */
function chooseAtom(formula: Formula | undefined): Atom | null {
  if (typeof formula !== "object") return null;
  if (formula.type === "atom") return formula;
  return chooseAtom(formula.operands.reduce((a, b) => (widthOf(b) < widthOf(a) ? b : a)));
}

function widthOf(formula: Formula): number {
  return typeof formula === "boolean" || formula.type === "atom" ? 1 : formula.operands.length;
}

/** The cells of `free` for which the formula holds wherever in the box the others are. */
function certainCells(formula: Formula, box: Box, free: Variable): Mask {
  if (typeof formula === "boolean") return formula ? free.fullMask : 0n;
  if (formula.type === "atom") {
    if (formula.variable === free) return formula.mask;
    const open = box.get(formula.variable) ?? formula.variable.fullMask;
    return (open & formula.mask) === open ? free.fullMask : 0n;
  }
  const isAnd = formula.type === "and";
  const settled = isAnd ? 0n : free.fullMask;
  let cells = free.fullMask ^ settled;
  for (const operand of formula.operands) {
    const own = certainCells(operand, box, free);
    cells = isAnd ? cells & own : cells | own;
    if (cells === settled) break;
  }
  return cells;
}
