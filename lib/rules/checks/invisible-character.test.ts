import { ruleTable } from "@/test/rule-table";
import { invisibleCharacter } from "./invisible-character";

ruleTable(invisibleCharacter, {
  passes: {
    "joined emoji": {
      prompt: "A \u{1F9D1}\u{1F3FD}\u200D\u{1F33E} and a \u{1F3F3}\uFE0F\u200D\u{1F308}.",
    },
    "a Persian non-joiner": { prompt: "می\u200Cخواهم" },
    "a Thai word break": { prompt: "สวน\u200Bผลไม้" },
  },
  reports: {
    "a zero-width space": {
      prompt: "Wa\u200Bter the tr\u00ADees.",
      says: "U+200B), the first of 2",
      at: "\u200B",
      fixed: "Water the trees.",
    },
    "a joiner between Latin letters": {
      name: "orc\u200Dhard",
      says: "U+200D",
      fixed: "name: orchard",
    },
    "a control character": { prompt: "Water\u0007 them.", says: "U+0007", fixed: "Water them." },
  },
});
