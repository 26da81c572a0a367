import type { Json } from "@/lib/formats/json";
import type { Expression } from "../../conditions/condition";
import { valueAt } from "../../conditions/data-paths";
import { holds } from "../../conditions/evaluate";
import { pathsOf } from "../../conditions/inspect";
import { decidingTests } from "../explain";
import { nameOf, type Plan, variableAt } from "./plan";
import { SCENARIO_WORDS } from "./scenario-words";
import { recordOf } from "./script";

const NAMED_FACTS = 3;

/** The values that settle an expression at a stop, for a name. Missing ones only if that is all. */
export function factsAt(plan: Plan, stop: number, expression: Expression): string {
  const words = SCENARIO_WORDS[plan.team.language];
  const { data, judgements } = plan.world;
  const planned = (path: string): Json =>
    valueAt(data, nameOf(variableAt(plan, stop, path))) ?? null;
  const seen = recordOf(pathsOf(expression).map((path) => [path, planned(path)]));
  const tests = decidingTests(expression, { data: seen, judgements });
  const given = tests.flatMap((test) =>
    test.type === "judgement"
      ? [words.judged(test.text, holds(test, {}, judgements))]
      : pathsOf(test)
          .filter((path) => planned(path) !== null)
          .map((path) => words.is(path, planned(path))),
  );
  const missing = tests.flatMap((test) => pathsOf(test)).map(words.missing);
  const phrases = given.length > 0 ? given : missing.slice(0, 1);
  return [...new Set(phrases)].slice(0, NAMED_FACTS).join(words.and);
}
