import type { Failure } from "@/lib/result";
import { code, listOf, quote } from "@/lib/rules/wording";
import type { Lineage } from "./templating";

/** One for each template that was left with an unfilled variable. */
export function unfilledIn(lineage: readonly Lineage[]): Failure[] {
  const lacking = lineage.filter(({ unfilled }) => unfilled.length > 0);
  return [...new Map(lacking.map((one) => [one.template, one])).values()].map(
    ({ name, unfilled }) => ({
      code: "invalid",
      message: `The template ${quote(name)} has no value for ${listOf(unfilled.map(code))}.`,
      remedy: "Give each a value on the design's Templates tab, or take it out of the template.",
    }),
  );
}
