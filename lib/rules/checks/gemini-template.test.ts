import { ruleTable } from "@/test/rule-table";
import { geminiTemplate } from "./gemini-template";

ruleTable(geminiTemplate, {
  passes: {
    "a variable that Gemini CLI fills in": { format: "gemini", prompt: `It is \${today}.` },
    "another host": { prompt: `Look in \${HOME}.` },
  },
  reports: {
    "a shell variable": {
      format: "gemini",
      prompt: `Look in \${HOME}.`,
      says: "every call",
      at: `\${HOME}`,
      offers: "Look in $HOME.",
    },
  },
});
