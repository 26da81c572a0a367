import { ruleTable } from "@/test/rule-table";
import { unquotedHash } from "./unquoted-hash";

ruleTable(unquotedHash, {
  passes: {
    "a hash inside a word": { description: "Ports orchard planners to C# code." },
    "a comment after another key": { keys: "model: haiku # cheap" },
    "a comment after a full stop": { description: "Plans watering for trees. # shorten" },
  },
  reports: {
    "what may be a comment": {
      description: "Plans watering by row # and by tree",
      says: "only “Plans watering by row”",
      at: "#",
      severity: "warning",
    },
    "what the host will see": {
      description: "Plans watering for row #4 of the orchard",
      says: "sees only “Plans watering for row”",
      fixed: '"Plans watering for row #4 of the orchard"',
    },
  },
});
