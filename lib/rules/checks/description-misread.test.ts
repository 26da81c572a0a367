import { ruleTable, textOf } from "@/test/rule-table";
import { descriptionMisread } from "./description-misread";

ruleTable(descriptionMisread, {
  passes: {
    "a written line break": { description: "Plans orchard watering.\\nUse in summer." },
    "a cut that another rule explains": { description: "Plans watering for row #4" },
  },
  reports: {
    "frontmatter that ends in dots": {
      format: "opencode",
      text: textOf().replace("\n---\n", "\n...\n"),
      says: "sees no description",
    },
  },
});
