import { teamRuleTable } from "@/test/team-rule-table";
import { soulsAlike } from "./souls-alike";

const soul = (text: string) => ({
  soul: `## Personality\n\n${text}\n\n## Working Style\n\n## Principles`,
});
const patient = (noun: string) =>
  soul(`Patient and dry. Turns every ${noun} over twice, hates waste, hums while counting.`);

teamRuleTable(soulsAlike, {
  passes: { "souls that share only headings": { picker: soul("Gentle."), packer: soul("Brisk.") } },
  reports: {
    "a copy with one word changed": {
      picker: patient("apple"),
      packer: patient("crate"),
      says: "`packer` says much the same as that of `picker`",
      at: "members.2.soul",
    },
    "a copy in Chinese": {
      picker: soul("耐心细致，每个苹果都要翻看两遍，讨厌浪费。"),
      packer: soul("耐心细致，每个箱子都要翻看两遍，讨厌浪费。"),
      says: "much the same",
    },
  },
});
