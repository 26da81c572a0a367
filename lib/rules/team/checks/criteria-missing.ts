import { quote } from "@/lib/rules/wording";
import { eachMember } from "../each-member";
import type { TeamRule } from "../team-rule";

const QUANTITY =
  /\p{Nd}|\b(?:zero|none|no|never|all|every|always|half|one|two|three|four|five|ten|same[- ]day)\b|[零两二三四五六七八九十百千万半]|一[天周次个小分]|全部|所有|当[天日]/iu;

export const criteriaMissing: TeamRule = {
  id: "criteria-missing",
  severity: "warning",
  title: "Every member has a measurable success criterion",
  why: "“High quality” can be neither met nor missed. A criterion is measurable when it has a metric, and its target holds a quantity.",
  fixable: false,
  check({ team }) {
    const remedy = "Name a metric and give it a number, as in “answered within 4 hours: 95%”.";
    return eachMember(team, ({ successCriteria }, name) => {
      const [first] = successCriteria;
      if (!first) {
        return [
          { path: ["successCriteria"], message: `${name} has no success criterion.`, remedy },
        ];
      }
      const isMeasurable = successCriteria.some(
        ({ metric, target }) => metric.trim() !== "" && QUANTITY.test(target || metric),
      );
      if (isMeasurable) return [];
      const written = [first.metric, first.target].filter((part) => part !== "").join(": ");
      return [
        {
          path: ["successCriteria", 0, first.metric.trim() === "" ? "metric" : "target"],
          message: `${name} has no success criterion that can be measured: ${quote(written)} cannot.`,
          remedy,
        },
      ];
    });
  },
};
