import type { Json, JsonRecord } from "@/lib/formats/json";
import { mergeData, valueAt, withValue } from "../../conditions/data-paths";
import type { Member } from "../../member";
import type { Scenario } from "../../scenario";
import { pathsReadBy } from "../expressions";
import { produces } from "../schema-at";
import type { Plan } from "./plan";
import { sampleFields } from "./sample-values";

/** What a scenario gives a run. */
export type Script = Pick<Scenario, "trigger" | "workflow" | "input" | "outputs" | "judgements">;

/** Any other length is given as a field, to keep the scenario readable. */
const LIST_LENGTHS = Array.from({ length: 26 }, (_, length) => length);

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

export function recordOf(values: readonly [string, Json][]): JsonRecord {
  return values.reduce<JsonRecord>((data, [path, value]) => {
    const list = path.replace(/\.length$/, "");
    const isLength = list !== path && typeof value === "number" && LIST_LENGTHS.includes(value);
    if (!isLength) return withValue(data, path, value);
    const known = valueAt(data, list);
    const item = (index: number): Json =>
      (Array.isArray(known) ? (known[index] ?? known[0]) : undefined) ?? String(index + 1);
    return withValue(
      data,
      list,
      Array.from({ length: value }, (_, index) => item(index)),
    );
  }, {});
}
