import type { Agent } from "@/lib/agent/agent";
import { code, listOf } from "@/lib/rules/wording";
import { type Consequence, consequence, without } from "./consequence";

type Needs = Pick<Agent, "bindings" | "computedOutputs">;

/** Dropping a computed output lifts a hard rule, and no test can then fail for it. */
export function needChanges(before: Needs | null, after: Needs): Consequence[] {
  const required = (needs: Needs | null) =>
    needs?.bindings.filter((binding) => binding.required).map(({ id }) => id) ?? [];
  const labels = (needs: Needs | null) => needs?.computedOutputs.map(({ label }) => label) ?? [];
  const changes = [
    ["neutral", "Requires", without(required(after), required(before))],
    ["neutral", "No longer requires", without(required(before), required(after))],
    ["neutral", "A tool must compute", without(labels(after), labels(before))],
    ["warn", "Tests no longer trace", without(labels(before), labels(after))],
  ] as const;
  return changes
    .filter(([, , names]) => names.length > 0)
    .map(([tone, lead, names]) =>
      consequence("structure", tone, `${lead} ${listOf(names.map(code))}`),
    );
}
