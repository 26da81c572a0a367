import { ruleTable, textOf } from "@/test/rule-table";
import { textBeforeFrontmatter } from "./text-before-frontmatter";

ruleTable(textBeforeFrontmatter, {
  passes: {
    "frontmatter on the first line": {},
  },
  reports: {
    "a zero-width space": { text: `\u200b${textOf()}`, says: "Blank space", fixed: "---\nname" },
    "a blank line": { text: `\n${textOf()}`, says: "Claude Code does not load", fixed: textOf() },
    "a comment, which the fix keeps": {
      text: `<!-- MIT -->\n${textOf()}`,
      says: "A comment",
      fixed: "---\n# <!-- MIT -->\nname: orchard",
    },
    "what OpenCode then grants": {
      format: "opencode",
      text: `\n${textOf()}`,
      says: "every tool",
      fixed: textOf(),
    },
  },
});
