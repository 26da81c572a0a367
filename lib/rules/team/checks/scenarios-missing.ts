import type { TeamRule } from "../team-rule";

export const scenariosMissing: TeamRule = {
  id: "scenarios-missing",
  severity: "warning",
  title: "A team has test scenarios",
  why: "Confirmed scenarios are what notices that a changed threshold or target sends work elsewhere.",
  fixable: false,
  check({ team }) {
    if (team.scenarios.length > 0 || team.members.length === 0) return [];
    return [
      {
        path: ["scenarios"],
        message: "The team has no test scenarios.",
        remedy:
          "Generate them in a dry run, and confirm the routes that they take. `muster simulate TEAM --confirm` does both.",
      },
    ];
  },
};
