import { teamRuleTable } from "@/test/team-rule-table";
import { coordinatorWorks } from "./coordinator-works";

teamRuleTable(coordinatorWorks, {
  passes: {
    "the first agent of a crew": {
      desk: { description: "Writes the invoices." },
      profiles: ["crewai"],
    },
    "tools that read and delegate": { desk: { tools: { allow: ["Read", "Grep", "Agent"] } } },
    "writing in order to hand on": { desk: { description: "Writes a brief for each picker." } },
    "a manager that must hold its workers' tools": {
      desk: { tools: { allow: ["Bash"] } },
      profiles: ["openclaw"],
    },
  },
  reports: {
    "tools that work": {
      desk: { tools: { allow: ["Read", "Edit", "Bash(git:*)"] } },
      says: "has Edit and Bash",
      at: "members.0.tools",
      offers: "Take away Edit and Bash",
    },
    "a worker's job": {
      desk: { description: "Writes the invoices." },
      says: "does work of its own",
      at: "members.0.description",
    },
    "a worker's job in Chinese": { desk: { description: "负责撰写发票" }, says: "撰写发票" },
  },
});
