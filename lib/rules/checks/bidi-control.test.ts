import { ruleTable } from "@/test/rule-table";
import { bidiControl } from "./bidi-control";

ruleTable(bidiControl, {
  passes: {
    "a direction mark in Hebrew text": { prompt: "השקה את העצים\u200F (drip)" },
  },
  reports: {
    "an isolate in English text": {
      prompt: "Water \u2067them\u2069.",
      says: "U+2067",
      at: "\u2067",
      fixed: "Water them.",
    },
    "an override even in Hebrew text": {
      prompt: "עצים \u202Eabc",
      says: "U+202E",
      offers: "עצים abc",
    },
  },
});
