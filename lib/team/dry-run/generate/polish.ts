import type { Json } from "@/lib/formats/json";
import { valueAt, withValue } from "../../conditions/data-paths";
import { holds } from "../../conditions/evaluate";
import { ANY_FIELD } from "../../conditions/fields";
import { leavesOf } from "../../conditions/inspect";
import { allows } from "../../conditions/number-cells";
import { schemaAt } from "../schema-at";
import { hasProducer, type Plan, type Variable } from "./plan";
import { exampleIn, sampleFields } from "./sample-values";
import type { Constraint } from "./world";

/** Swaps the solver's values for likelier ones, where every constraint still holds. */
export function polish(plan: Plan): Plan {
  const { constraints, judgements } = plan.world;
  let { data } = plan.world;
  for (const [name, variable] of plan.variables) {
    const value = valueAt(data, name) ?? null;
    if (value === null) continue;
    const suggestions = suggested(plan, variable);
    if (value !== 0 && suggestions.length === 0) continue;
    const affected = constraints.filter(({ unknowns }) => unknowns.includes(name));
    const field = plan.fields.get(name) ?? ANY_FIELD;
    const halves = value === 0 ? halfway(name, affected).filter((it) => allows(field, it)) : [];
    data =
      [...suggestions, ...halves]
        .map((likelier) => withValue(data, name, likelier))
        .find((next) => affected.every(({ expression }) => holds(expression, next, judgements))) ??
      data;
  }
  return { ...plan, world: { ...plan.world, data } };
}

/** Nothing, for an input that a member produces later. Failing that, the schema's example. */
function suggested({ team, stops }: Plan, { source, path }: Variable): Json[] {
  const schema = (source === 0 ? stops[0]?.inputSchema : stops[source - 1]?.outputSchema) ?? null;
  const example = exampleIn(schemaAt(schema, path) ?? {});
  const isOptional =
    source === 0 &&
    hasProducer(team, path) &&
    !sampleFields(schema, team.language).some(([needed]) => needed === path);
  return [...(isOptional ? [null] : []), ...(example === undefined ? [] : [example])];
}

/** A claim under 500 is likelier to be for 250 than for nothing. */
function halfway(name: string, constraints: readonly Constraint[]): number[] {
  return constraints
    .flatMap(({ expression }) => leavesOf(expression))
    .flatMap((leaf) => (leaf.type === "compare" && leaf.path === name ? [leaf.right] : []))
    .flatMap((right) => (right.type === "literal" ? [right.value] : []))
    .filter((threshold) => typeof threshold === "number")
    .map((threshold) => (threshold >= 1 ? Math.floor(threshold / 2) : threshold / 2));
}
