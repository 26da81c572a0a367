import type { Expression } from "../conditions/condition";
import { valueAt } from "../conditions/data-paths";
import { holds } from "../conditions/evaluate";
import { type Leaf, leavesOf, pathsOf } from "../conditions/inspect";
import type { Member } from "../member";
import type { RunState } from "./run-state";
import { produces } from "./schema-at";

/** Null is "cannot be told". */
export type Verdict = boolean | null;

/** The member that has worked and would have given this missing field, had a model run. */
export function awaitedFrom(state: RunState, path: string): Member | undefined {
  if (valueAt(state.data, path) !== undefined) return undefined;
  return [...state.silent].findLast((member) => produces(member, path));
}

export function isAwaited(state: RunState, test: Leaf): boolean {
  return state.silent.size > 0 && pathsOf(test).some((path) => awaitedFrom(state, path));
}

/** Three-valued logic, in which a test that is open could go either way. */
export function verdictOn(
  state: RunState,
  expression: Expression,
  isOpen: (state: RunState, test: Leaf) => boolean = isAwaited,
): Verdict {
  switch (expression.type) {
    case "constant":
      return expression.value;
    case "not": {
      const verdict = verdictOn(state, expression.operand, isOpen);
      return verdict === null ? null : !verdict;
    }
    case "and":
    case "or": {
      const settling = expression.type === "or";
      let isSettled = true;
      for (const operand of expression.operands) {
        const verdict = verdictOn(state, operand, isOpen);
        if (verdict === settling) return settling;
        isSettled &&= verdict !== null;
      }
      return isSettled ? !settling : null;
    }
    default:
      return isOpen(state, expression) ? null : holds(expression, state.data, state.judgements);
  }
}

/** Open in the widest sense: also a judgement that is not listed, or a field that nobody produces. */
export function isUnsaid(state: RunState, test: Leaf): boolean {
  if (state.isLive) return false;
  if (isAwaited(state, test)) return true;
  if (holds(test, state.data, state.judgements)) return false;
  if (test.type === "judgement") return true;
  return pathsOf(test).some(
    (path) => valueAt(state.data, path) === undefined && !comesLater(state, path),
  );
}

/** A field that is missing because the only members that produce it have not worked yet. */
function comesLater({ team, route }: RunState, path: string): boolean {
  const producers = team.members.filter((member) => produces(member, path));
  return producers.length > 0 && !producers.some(({ id }) => route.includes(id));
}

export function openTests(
  state: RunState,
  expressions: readonly Expression[],
  isOpen: (state: RunState, test: Leaf) => boolean,
): Leaf[] {
  return expressions
    .filter((expression) => verdictOn(state, expression, isOpen) === null)
    .flatMap(leavesOf)
    .filter((test) => isOpen(state, test));
}
