import { teamRuleTable } from "@/test/team-rule-table";
import { outOfRange } from "./out-of-range";

teamRuleTable(outOfRange, {
  passes: {
    "the ends of each range": {
      picker: { temperature: 1, escalations: [{ slaMinutes: 0 }] },
      policies: { maxRetries: 0, backoffMultiplier: 1 },
    },
    "a crew's hotter model": { picker: { temperature: 1.5 }, profiles: ["crewai"] },
  },
  reports: {
    "a temperature above 1": {
      picker: { temperature: 1.5 },
      says: "The temperature is 1.5",
      at: "members.1.temperature",
    },
    "half a retry": { policies: { maxRetries: 0.5 }, says: "retries is 0.5" },
    "fewer at most than at least": {
      scaling: { minInstances: 6 },
      says: "is 5",
      at: "scaling.maxInstances",
    },
    "scaling down above scaling up": {
      scaling: { scaleDownThreshold: 0.9 },
      says: "scaling down is 0.9",
    },
    "a percentage for a fraction": { scaling: { scaleUpThreshold: 80 }, says: "scaling up is 80" },
    "a negative timeout": {
      workflows: [{ steps: [{ timeoutSeconds: -1 }] }],
      says: "-1",
      at: "workflows.0.steps.0.timeoutSeconds",
    },
  },
});
