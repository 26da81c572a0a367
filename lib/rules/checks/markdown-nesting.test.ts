import { ruleTable } from "@/test/rule-table";
import { markdownNesting } from "./markdown-nesting";

const DEEP = `${">".repeat(65)} Ebb.`;

ruleTable(markdownNesting, {
  passes: {
    "64 levels": { prompt: DEEP.slice(1) },
    "marks in a code fence": { prompt: `\`\`\`\n${DEEP}\n\`\`\`` },
  },
  reports: {
    "65 levels": { prompt: `Tides.\n\n${DEEP}\n\nFlood.`, says: "more than 64 levels", at: DEEP },
  },
});
