import { ruleTable, textOf } from "@/test/rule-table";
import { unquotedColon } from "./unquoted-colon";

ruleTable(unquotedColon, {
  passes: {
    "a quoted colon": { description: '"Plans watering: apples, pears."' },
    "an address": { description: "Plans watering from https://example.com/soil readings." },
  },
  reports: {
    "a colon that Claude Code repairs": {
      description: "Plans watering: apples, pears.",
      says: "Strict parsers",
      fixed: '"Plans watering: apples, pears."',
    },
    "the version that skips it with CRLF": {
      text: textOf({ description: "Plans watering: apples." }).replaceAll("\n", "\r\n"),
      says: "with CRLF line ends so does Claude Code",
      fixed: '"Plans watering: apples."\r\n',
    },
    "an error for Gemini CLI": {
      format: "gemini",
      description: "Plans watering: apples.",
      says: "Gemini CLI does not load",
      severity: "error",
      fixed: '"Plans watering: apples."',
    },
  },
});
