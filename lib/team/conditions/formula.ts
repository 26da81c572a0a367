import type { Cell } from "./cells";
import type { Variable } from "./variables";

/** A set of a variable's cells, one bit each. */
export type Mask = bigint;

export interface Atom {
  type: "atom";
  variable: Variable;
  mask: Mask;
}

/**
 * A condition with its values compiled away and no NOT left. Tests of one variable merge as they
 * are joined, so most conditions become a single atom, and comparing two is one bitwise AND.
 */
export type Formula = boolean | Atom | { type: "and" | "or"; operands: Formula[] };

/** Some cells of each variable. One that is left out may have any value. */
export type Box = ReadonlyMap<Variable, Mask>;

export function maskWhere({ cells }: Variable, passes: (cell: Cell) => boolean): Mask {
  let bits = "";
  for (const cell of cells) bits = (passes(cell) ? "1" : "0") + bits;
  return BigInt(`0b0${bits}`);
}

export function cellsIn({ cells }: Variable, mask: Mask): Cell[] {
  const bits = mask.toString(2);
  return cells.filter((_, index) => bits[bits.length - 1 - index] === "1");
}

export function atom(variable: Variable, mask: Mask): Formula {
  if (mask === 0n) return false;
  return mask === variable.fullMask ? true : { type: "atom", variable, mask };
}

export function all(operands: readonly Formula[]): Formula {
  return join("and", operands);
}

export function some(operands: readonly Formula[]): Formula {
  return join("or", operands);
}

export function negate(formula: Formula): Formula {
  if (typeof formula === "boolean") return !formula;
  if (formula.type === "atom")
    return { ...formula, mask: formula.variable.fullMask ^ formula.mask };
  return { type: formula.type === "and" ? "or" : "and", operands: formula.operands.map(negate) };
}

export function formulaOfBox(box: Box): Formula {
  return all([...box].map(([variable, mask]) => atom(variable, mask)));
}

export function mapAtoms(formula: Formula, change: (atom: Atom) => Formula): Formula {
  if (typeof formula === "boolean") return formula;
  if (formula.type === "atom") return change(formula);
  const operands = formula.operands.map((operand) => mapAtoms(operand, change));
  const isSame = operands.every((operand, index) => operand === formula.operands[index]);
  return isSame ? formula : join(formula.type, operands);
}

export function variablesIn(formula: Formula): Variable[] {
  if (typeof formula === "boolean") return [];
  return formula.type === "atom" ? [formula.variable] : formula.operands.flatMap(variablesIn);
}

/** As if every judgement in it went for it (`true`) or against it (`false`). */
export function settleJudgements(formula: Formula, verdict: boolean): Formula {
  return mapAtoms(formula, (test) => (test.variable.kind === "judgement" ? verdict : test));
}

function join(type: "and" | "or", operands: readonly Formula[]): Formula {
  const neutral = type === "and";
  const telling = operands.filter((operand) => operand !== neutral);
  if (telling.length < 2) return telling[0] ?? neutral;
  const masks = new Map<Variable, Mask>();
  const groups: Formula[] = [];
  for (const operand of telling) {
    if (typeof operand === "boolean") return operand;
    if (operand.type === "atom") {
      const known = masks.get(operand.variable) ?? operand.mask;
      masks.set(operand.variable, neutral ? known & operand.mask : known | operand.mask);
    } else if (operand.type === type) telling.push(...operand.operands);
    else groups.push(operand);
  }
  const atoms: Formula[] = [];
  for (const variable of masks.keys()) {
    const merged = atom(variable, masks.get(variable) ?? 0n);
    if (merged === !neutral) return merged;
    if (merged !== neutral) atoms.push(merged);
  }
  const joined = [...atoms, ...groups];
  return joined.length > 1 ? { type, operands: joined } : (joined[0] ?? neutral);
}
