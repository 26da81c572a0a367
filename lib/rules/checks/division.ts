import { DIVISIONS } from "@/lib/agent/vocabulary";
import { chooseValue } from "@/lib/rules/fixes";
import type { Rule } from "@/lib/rules/rule";
import { listOf, quote } from "@/lib/rules/wording";

export const division: Rule = {
  id: "division",
  severity: "error",
  title: "The division is one of Legion's ten",
  why: `Legion lists each agent under its division: ${listOf(DIVISIONS, "or")}.`,
  fixable: true,
  judges: "agent",
  check({ agent, format }) {
    // A format with no division of its own keeps the key among its host's fields.
    const written = agent.division ?? agent.hosts[format.id]?.division;
    if (DIVISIONS.some((known) => known === written)) return [];
    return [
      {
        field: "division",
        message:
          typeof written === "string" && written !== ""
            ? `Legion has no division ${quote(written)}.`
            : "Legion needs a division.",
        remedy: `Set division to ${listOf(DIVISIONS, "or")}.`,
        fix: chooseValue("division", agent.division ?? "", DIVISIONS),
      },
    ];
  },
};
