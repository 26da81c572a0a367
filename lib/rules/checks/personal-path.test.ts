import { ruleTable } from "@/test/rule-table";
import { personalPath } from "./personal-path";

ruleTable(personalPath, {
  passes: {
    "a stand-in": { prompt: "Read /home/user/soil.csv." },
    "part of an address": { prompt: "See https://example.com/home/maria/soil." },
  },
  reports: {
    "a real home": {
      prompt: "Read /Users/maria/farm/soil.csv.",
      says: "one person's machine",
      at: "/Users/maria",
    },
  },
});
