import { isUnspaced } from "@/lib/routing/terms";
import type { Rule } from "@/lib/rules/rule";
import { specificTerms } from "@/lib/rules/specific-terms";
import { quote } from "@/lib/rules/wording";

const MIN_SPECIFIC_WORDS = 3;
/** A script without spaces gives about two overlapping pairs of characters for each word. */
const PAIR_WEIGHT = 0.5;

export const descriptionVague: Rule = {
  id: "description-vague",
  severity: "warning",
  title: "The description says enough to route by",
  why: "The host picks an agent by its description alone. With fewer than three specific words, in any script, the work goes to a built-in agent instead.",
  fixable: false,
  judges: "agent",
  yieldsTo: ["description", "placeholder"],
  check({ agent: { description } }) {
    if (description.trim() === "") return [];
    const words = [...specificTerms(description)].reduce(
      (sum, term) => sum + (isUnspaced(term) ? PAIR_WEIGHT : 1),
      0,
    );
    if (words >= MIN_SPECIFIC_WORDS) return [];
    return [
      {
        field: "description",
        message: `${quote(description)} is too vague to route: it does not say which requests are this agent's.`,
        remedy:
          "Name the task and what it works on, then add “Use when …” in the words people ask with.",
      },
    ];
  },
};
