import { ruleTable } from "@/test/rule-table";
import { descriptionVague } from "./description-vague";

ruleTable(descriptionVague, {
  passes: {
    "a short but specific one": { description: "Prunes pear trees." },
    "a specific one in Chinese": { description: "根据土壤湿度安排果园每周的灌溉计划。" },
  },
  reports: {
    "a bare title": { description: "Orchard expert.", says: "too vague", at: "Orchard expert." },
    "many words that say nothing": {
      description: "A helpful assistant that handles various tasks and questions.",
      says: "too vague",
    },
    Chinese: { description: "数据库专家，帮助处理相关问题。", says: "too vague" },
    Russian: { description: "Эксперт по базам данных.", says: "too vague" },
  },
});
