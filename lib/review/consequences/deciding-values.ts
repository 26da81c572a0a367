import { valueAt } from "@/lib/team/conditions/data-paths";
import { type Leaf, leavesOf, pathsOf } from "@/lib/team/conditions/inspect";
import { because, decidingTests, type Facts } from "@/lib/team/dry-run/explain";
import { expressionOf } from "@/lib/team/dry-run/expressions";
import { without } from "./consequence";

/** A handoff or an escalation. */
export interface Rule {
  condition: string;
  target: string;
}

/**
 * "`score` is 80": the values on which a member's old and new rules disagree. Conditions can be
 * long, so it keeps to the tests that were edited, and to fields that are there, wherever it can.
 */
export function decidingValues(was: readonly Rule[], now: readonly Rule[], facts: Facts): string {
  const testsIn = (rules: readonly Rule[]) =>
    rules.flatMap(({ condition, target }) =>
      leavesOf(expressionOf(condition)).map((test) => `${target} ${keyOf(test)}`),
    );
  const [old, fresh] = [testsIn(was), testsIn(now)];
  const edited = new Set([...without(old, fresh), ...without(fresh, old)]);
  const deciding = [...was, ...now].flatMap(({ condition, target }) =>
    decidingTests(expressionOf(condition), facts).map((test) => ({ test, target })),
  );
  const telling = preferring(deciding, ({ test, target }) =>
    edited.has(`${target} ${keyOf(test)}`),
  );
  const given = preferring(telling, ({ test }) =>
    pathsOf(test).every((path) => (valueAt(facts.data, path) ?? null) !== null),
  );
  return because(
    given.map(({ test }) => test),
    facts,
  );
}

function keyOf(test: Leaf): string {
  return JSON.stringify(test, (key, value) => (key === "span" ? undefined : value));
}

function preferring<Item>(items: Item[], isBetter: (item: Item) => boolean): Item[] {
  return items.some(isBetter) ? items.filter(isBetter) : items;
}
