import { plural } from "@/lib/text/plural";
import { taskOf } from "../entry";
import type { Signal } from "../extraction";
import { groupBy } from "../tally";
import type { Work } from "../work";
import { signal } from "./signal";

/**
 * A task's prompts share one context, so its size is their largest and not their sum. The count is
 * the median, which one huge task cannot carry.
 */
export function context(members: readonly Work[]): Signal {
  const measured = members.filter(({ contextTokens }) => contextTokens !== null);
  const sizes = Array.from(groupBy(measured, taskOf).values(), (task) =>
    task.reduce((most, { contextTokens }) => Math.max(most, contextTokens ?? 0), 0),
  ).sort((a, b) => a - b);
  if (sizes.length === 0) {
    return signal("context", 0, [
      "The history records no context for this work. Add a `context_tokens` column, or Guild's `context/` folder.",
    ]);
  }
  const at = (place: number): number => sizes[place] ?? 0;
  const middle = (sizes.length - 1) / 2;
  const median = Math.floor((at(Math.floor(middle)) + at(Math.ceil(middle))) / 2);
  const asked = members.filter(({ prompt, contextTokens }) => prompt || contextTokens !== null);
  const unmeasured = new Set(asked.map(taskOf)).size - sizes.length;
  return signal("context", median, [
    `The median of ${plural(sizes.length, "task")}, which range from ${at(0).toLocaleString("en")} to ${plural(at(sizes.length - 1), "token")}.`,
    unmeasured > 0 && `Not counted: ${plural(unmeasured, "task")} with no size recorded.`,
  ]);
}
