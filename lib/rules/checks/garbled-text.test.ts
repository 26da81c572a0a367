import { ruleTable } from "@/test/rule-table";
import { garbledText } from "./garbled-text";

ruleTable(garbledText, {
  passes: {
    "real accents": { prompt: "Regue o pomar em SÃO Paulo, não à tarde." },
  },
  reports: {
    "an apostrophe in the wrong encoding": {
      prompt: "Donâ€™t flood them.",
      says: "wrong encoding",
      at: "â€™",
    },
  },
});
