import { ruleTable } from "@/test/rule-table";
import { nameBuiltIn } from "./name-built-in";

ruleTable(nameBuiltIn, {
  passes: {
    "another host's built-in": { name: "build" },
  },
  reports: {
    "a target's built-in": {
      name: "build",
      profiles: ["opencode"],
      says: "OpenCode has a built-in",
    },
  },
});
