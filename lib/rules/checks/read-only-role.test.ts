import { ruleTable } from "@/test/rule-table";
import { readOnlyRole } from "./read-only-role";

ruleTable(readOnlyRole, {
  passes: {
    "a read-only role with tools to match": {
      prompt: "You never modify files.",
      keys: "tools: Read, Grep",
    },
    "a limit on where it writes": { prompt: "Never modify files outside the plans folder." },
    "something else that is read-only": { prompt: "Query the read-only replica." },
    "a reviewer that also mends": {
      name: "plan-reviewer",
      description: "Reviews and fixes watering plans.",
    },
  },
  reports: {
    "a listed writing tool": {
      prompt: "You never modify files.",
      keys: "tools: Read, Write",
      says: "has Write",
      at: "Read, Write",
      offers: "tools: Read\n",
    },
    "inherited tools": {
      description: "Read-only auditor of watering plans.",
      says: "inherits Write and Edit",
      offers: "tools: Read, Grep, Glob",
    },
    "a rule with its reason": {
      prompt: "- Do not modify code — report what you find",
      says: "Do not modify code",
      offers: "tools: Read",
    },
    "a name alone as info": {
      name: "plan-reviewer",
      says: "Its name suggests",
      severity: "info",
      offers: "tools: Read",
    },
  },
});
