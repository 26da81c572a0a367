import type { TeamWords } from "../../words";
import type { RESEARCH } from "../structure";
import { dataAnalyst } from "./data-analyst";
import { reportWriter } from "./report-writer";
import { researchDirector } from "./research-director";
import { webResearcher } from "./web-researcher";

export const RESEARCH_IN_CHINESE: TeamWords<typeof RESEARCH> = {
  name: "研究团队",
  description: "拆解问题，同步查资料、做分析，给出标明置信度的报告。",
  mission: [
    "给决策者一个可以查证的答案，并讲清楚它有几分可信。",
    "研究主管拆解问题，调研员和分析师同时开工，彼此之间、与撰稿人之间都直接沟通。报告有缺口时补查一轮，仍然查不清的，就如实写明不知道。",
  ],
  discovery: {
    process: "研究业务问题并撰写调研报告",
    steps: [
      {
        who: "研究负责人",
        does: "把问题拆成几个部分",
        handsTo: "调研员和分析师",
        when: "有人提出问题",
      },
      {
        who: "调研员",
        does: "查找并甄别公开资料",
        handsTo: "报告撰写人",
        when: "与数据分析同时进行",
      },
      { who: "分析师", does: "用内部数据测算", handsTo: "报告撰写人", when: "与资料检索同时进行" },
      {
        who: "报告撰写人",
        does: "综合各项发现并标明置信度",
        handsTo: "研究负责人",
        when: "两边都有了结果",
      },
    ],
    pains: "查资料和做分析互相等待，数字转几手就没了出处，推测写进报告后看着像事实。",
    volume: "每周 10 个问题",
    success: "90% 的报告按约定日期交付，每项发现都有出处和置信度。",
    constraints: "敏感课题和涉及个人信息的分析须告知经理。低置信度的结论须人工复核。",
    systems: "公开网络、数据仓库（只读）、报告档案库、Slack 和邮件。",
  },
  members: {
    "research-director": researchDirector,
    "web-researcher": webResearcher,
    "data-analyst": dataAnalyst,
    "report-writer": reportWriter,
  },
  workflows: {
    study: {
      name: "课题研究",
      description: "从提出问题到报告验收。",
      steps: {
        split: "把问题拆成可以同时研究的几部分",
        search: "收集并甄别公开证据",
        analyse: "测算数字及其区间",
        synthesise: "综合各项发现并逐一评级",
        accept: "对照原问题验收并归档",
      },
    },
    review: {
      name: "每周回顾",
      description: "每周一查看未结课题和可能过时的报告。",
      steps: {
        review: "列出逾期的课题和需要重新审视的结论",
      },
    },
  },
  scenarios: {
    "parallel-study": "资料与数据同步研究，再汇总成稿",
    "gap-closed": "补查一轮，填上了缺口",
    "gap-remains": "补查之后仍有缺口，提请人工复核",
  },
};
