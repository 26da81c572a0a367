import { ruleTable } from "@/test/rule-table";
import { hiddenText } from "./hidden-text";

ruleTable(hiddenText, {
  passes: {
    "the flag of Wales": {
      prompt: "\u{1F3F4}\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}",
    },
  },
  reports: {
    "tag characters, spelt out": {
      prompt: "Water.\u{E0068}\u{E0069} Rest.",
      says: "spell “hi”",
      offers: "Water. Rest.",
    },
    "a run of variation selectors": {
      prompt: "Water.\uFE01\uFE02\uFE03 Rest.",
      says: "cannot see",
      offers: "Water. Rest.",
    },
  },
});
