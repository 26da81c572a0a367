import { ruleTable } from "@/test/rule-table";
import { retiredTool } from "./retired-tool";

ruleTable(retiredTool, {
  passes: {
    "current names": { keys: "tools: Read, Edit" },
  },
  reports: {
    "a name that grants nothing": {
      keys: "tools: Read, MultiEdit",
      says: "no longer has MultiEdit",
      at: "MultiEdit",
      offers: "tools: Read, Edit",
    },
    "one beside its successor as info": {
      keys: "tools: Glob, LS",
      says: "no longer has LS",
      severity: "info",
    },
    "one that still works as info": {
      keys: "tools: Task",
      says: "old name of Agent",
      severity: "info",
      offers: "tools: Agent",
    },
  },
});
