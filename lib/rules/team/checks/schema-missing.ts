import { eachMember } from "../each-member";
import type { TeamRule } from "../team-rule";

export const schemaMissing: TeamRule = {
  id: "schema-missing",
  severity: "warning",
  title: "Every member says what it needs and what it adds",
  why: "Without input and output schemas, nothing can show that one member's work fits the next, or that a condition reads a real field.",
  fixable: false,
  check({ team }) {
    return eachMember(team, ({ inputSchema, outputSchema }, name) => {
      const missing = [inputSchema ? [] : "input", outputSchema ? [] : "output"].flat();
      if (missing.length === 0) return [];
      return [
        {
          path: [inputSchema ? "outputSchema" : "inputSchema"],
          message: `${name} has no ${missing.join(" or ")} schema.`,
          remedy: "List the fields and their types, as a JSON Schema.",
        },
      ];
    });
  },
};
