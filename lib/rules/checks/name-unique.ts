import type { Rule } from "@/lib/rules/rule";
import { count, listOf, quote } from "@/lib/rules/wording";
import { firstFree } from "@/lib/text/slugify";

export const nameUnique: Rule = {
  id: "name-unique",
  severity: "error",
  title: "No other agent has the name",
  why: "A host keeps one agent of each name and drops the others without a word. Only agents that one host loads together can clash. It is a warning under `copilot`, where the name is only a label.",
  fixable: true,
  judges: "agent",
  check({ agent, label, neighbours, profiles }) {
    const { some, total } = neighbours.namesakes;
    if (agent.name === "" || total === 0) return [];
    const others = some.map((other) => other.label);
    if (total > some.length) others.push(`${count(total - some.length)} more`);
    const free = firstFree(agent.name, neighbours.isNameTaken);
    return [
      {
        field: "name",
        severity: profiles.every((profile) => profile === "copilot") ? "warning" : "error",
        message: label
          ? `${listOf([label, ...others])} share the name ${quote(agent.name)}, so only one can be called by it.`
          : `The name ${quote(agent.name)} is taken by ${listOf(others)}.`,
        remedy: `Give one a name that says how it differs, or use ${quote(free)}.`,
        fix: {
          title: `Rename to ${quote(free)}`,
          safe: false,
          kind: "field",
          change: { name: free },
        },
      },
    ];
  },
};
