import { ruleTable } from "@/test/rule-table";
import { placeholder } from "./placeholder";

ruleTable(placeholder, {
  passes: {
    "a template in a fence": { prompt: "```\nTODO: {{tree}}\n```" },
    "a template under its heading": { prompt: "## Output format\n\n### Rows\n\n[insert the rows]" },
    "talk about such markers": { prompt: "Look for TODO comments and `FIXME:` notes." },
    "a link": { prompt: "See [insert a row](rows.md)." },
  },
  reports: {
    "a note to self": {
      prompt: "You water trees.\n\nTODO: add the rules",
      says: "“TODO”",
      at: "TODO",
    },
    "a role never filled in": {
      prompt: "You are a [ROLE] for the farm.",
      says: "[ROLE]",
      at: "[ROLE]",
    },
    "one after a template has ended": {
      prompt: "## Report\n\n{{rows}}\n\n## Rules\n\nObey {{owner}}.",
      says: "{{owner}}",
      at: "{{owner}}",
    },
    "one in the description": {
      description: "Plans watering for <your farm here> weekly.",
      says: "<your farm here>",
      at: "<your farm here>",
    },
  },
});
