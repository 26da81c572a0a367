import { teamRuleTable } from "@/test/team-rule-table";
import { soulFiller } from "./soul-filler";

teamRuleTable(soulFiller, {
  passes: {
    "filler that it mocks": { picker: { soul: "Leaves the room at the word “synergy”." } },
  },
  reports: {
    "two phrases, in one finding": {
      picker: { soul: "A results-driven team player." },
      says: "“results-driven” and “team player”",
      underlines: "results-driven",
    },
    Chinese: { picker: { soul: "为果园赋能。" }, says: "赋能" },
  },
});
