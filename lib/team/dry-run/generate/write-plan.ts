import type { Json, JsonRecord } from "@/lib/formats/json";
import type { Expression } from "../../conditions/condition";
import { mergeData, valueAt, withValue } from "../../conditions/data-paths";
import { holds } from "../../conditions/evaluate";
import { pathsOf } from "../../conditions/inspect";
import type { Member } from "../../member";
import type { Scenario } from "../../scenario";
import { decidingTests, type Facts, showValue } from "../explain";
import { pathsReadBy } from "../expressions";
import { produces, schemaAt } from "../schema-at";
import { hasProducer, nameOf, type Plan, type Variable, variableAt } from "./plan";
import { exampleIn, sampleFields } from "./sample-values";
import { SCENARIO_WORDS } from "./scenario-words";

/** What a scenario gives a run. */
export type Script = Pick<Scenario, "trigger" | "workflow" | "input" | "outputs" | "judgements">;

/** Swaps the solver's values for likelier ones, where every constraint still holds. */
export function polish(plan: Plan): Plan {
  const { constraints, judgements } = plan.world;
  let { data } = plan.world;
  for (const [name, variable] of plan.variables) {
    const affected = constraints.filter(({ unknowns }) => unknowns.includes(name));
    data =
      likelierValues(plan, variable)
        .map((value) => withValue(data, name, value))
        .find((next) => affected.every(({ expression }) => holds(expression, next, judgements))) ??
      data;
  }
  return { ...plan, world: { ...plan.world, data } };
}

function likelierValues({ team, stops }: Plan, { source, path }: Variable): Json[] {
  const schema = (source === 0 ? stops[0]?.inputSchema : stops[source - 1]?.outputSchema) ?? null;
  const example = exampleIn(schemaAt(schema, path) ?? {});
  const comesLater =
    source === 0 &&
    hasProducer(team, path) &&
    !sampleFields(schema, team.language).some(([needed]) => needed === path);
  return [...(comesLater ? [null] : []), ...(example === undefined ? [] : [example])];
}

export function scriptOf(plan: Plan): Script {
  const input = inputOf(plan);
  const outputs = new Map<Member, JsonRecord[]>();
  let data = input;
  for (const [index, member] of plan.stops.entries()) {
    // Null takes a value away, so it is needed only where there is one.
    const added = recordOf(
      valuesFrom(plan, index + 1).filter(
        ([path, value]) => value !== null || (valueAt(data, path) ?? null) !== null,
      ),
    );
    data = mergeData(data, added);
    outputs.set(member, [...(outputs.get(member) ?? []), added]);
  }
  const read = [...new Set(plan.stops.flatMap(pathsReadBy))];
  const given = [...outputs].flatMap(([member, visits]): [string, JsonRecord[]][] => {
    const length = visits.findLastIndex((added) => Object.keys(added).length > 0) + 1;
    // An empty output says that the member adds nothing, so that the run does not wait for it.
    const isAwaited =
      read.some((path) => produces(member, path)) ||
      (member === plan.stops.at(-1) && plan.line.length === 0 && member.handoffs.length > 0);
    return length > 0 || isAwaited ? [[member.id, visits.slice(0, Math.max(1, length))]] : [];
  });
  return {
    trigger: plan.trigger,
    workflow: plan.workflow?.name ?? null,
    input,
    outputs: Object.fromEntries(given),
    judgements: plan.world.judgements.toSorted(),
  };
}

function inputOf(plan: Plan): JsonRecord {
  const solved = valuesFrom(plan, 0);
  const first = plan.stops[0] ?? plan.line[0];
  const samples = sampleFields(first?.inputSchema ?? null, plan.team.language).filter(([path]) =>
    solved.every(([other]) => !`${path}.`.startsWith(`${other}.`)),
  );
  return recordOf([...samples, ...solved.filter(([, value]) => value !== null)]);
}

function valuesFrom({ variables, world }: Plan, source: number): [string, Json][] {
  return [...variables]
    .filter(([, variable]) => variable.source === source)
    .map(([name, { path }]): [string, Json] => [path, valueAt(world.data, name) ?? null])
    .toSorted(([a], [b]) => (a < b ? -1 : 1));
}

function recordOf(values: readonly [string, Json][]): JsonRecord {
  return values.reduce<JsonRecord>((data, [path, value]) => withValue(data, path, value), {});
}

const NAMED_FACTS = 3;

/** The values that settle an expression at a stop, for a scenario's name. */
export function factsAt(plan: Plan, stop: number, expression: Expression): string {
  const words = SCENARIO_WORDS[plan.team.language];
  const { data, judgements } = plan.world;
  const planned = (path: string): Json =>
    valueAt(data, nameOf(variableAt(plan, stop, path))) ?? null;
  const values = pathsOf(expression).map((path): [string, Json] => [path, planned(path)]);
  const facts: Facts = { data: recordOf(values), judgements };
  const phrases = decidingTests(expression, facts).flatMap((test) =>
    test.type === "judgement"
      ? [words.judged(test.text, holds(test, {}, judgements))]
      : pathsOf(test).map((path) =>
          planned(path) === null ? words.missing(path) : words.is(path, showValue(planned(path))),
        ),
  );
  return [...new Set(phrases)].slice(0, NAMED_FACTS).join(words.and);
}
