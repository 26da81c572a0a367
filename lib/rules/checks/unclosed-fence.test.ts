import { ruleTable } from "@/test/rule-table";
import { unclosedFence } from "./unclosed-fence";

ruleTable(unclosedFence, {
  passes: {
    "a fence inside a longer one": { prompt: "````md\n```sh\nls\n```\n````" },
  },
  reports: {
    "an open fence": { prompt: "Run:\n\n```sh\nls", says: "never closed", at: "```sh" },
  },
});
