import type { TeamWords } from "../../words";
import type { CONTENT } from "../structure";
import { contentDistributor } from "./content-distributor";
import { contentEditor } from "./content-editor";
import { contentResearcher } from "./content-researcher";
import { contentStrategist } from "./content-strategist";
import { contentWriter } from "./content-writer";

export const CONTENT_IN_CHINESE: TeamWords<typeof CONTENT> = {
  name: "内容团队",
  description: "按内容日历完成选题、调研、写作、审校和分发。",
  mission: [
    "按稳定的节奏，发布对特定读者真正有用、我们也敢于负责的内容。",
    "每篇稿件单向流转：选题、调研、写稿、审校、发布。编辑能改的当场改，七项检查全部通过才能发出；改不了的交给人来定。",
  ],
  discovery: {
    process: "营销内容的创作与发布",
    steps: [
      {
        who: "内容负责人",
        does: "维护内容日历，为每篇稿件写选题单",
        handsTo: "资料员",
        when: "每周一，或有人提出需求",
      },
      { who: "资料员", does: "收集事实和读者关心的问题", handsTo: "撰稿人", when: "选题单已完成" },
      { who: "撰稿人", does: "写出初稿", handsTo: "编辑", when: "资料支持该选题的观点" },
      {
        who: "编辑",
        does: "检查准确性、清晰度、语气、搜索词、结构、行动引导和法律风险",
        handsTo: "渠道运营",
        when: "初稿已完成",
      },
      { who: "渠道运营", does: "发布并按渠道改编", handsTo: "", when: "各项检查全部通过" },
    ],
    pains: "选题交代不清导致反复返工，没有出处的数据混进稿件，定稿后还要等好几天才发。",
    volume: "每周 10 篇",
    success: "90% 的稿件按计划日期发布，发布后需要更正的不超过 1%。",
    constraints: "未经审校不得发布。法律风险须人工审核，敏感选题须告知经理。",
    systems: "内容日历、网站统计、写作规范、内容管理系统、邮件通讯和社交媒体，以及公开网络。",
  },
  members: {
    "content-strategist": contentStrategist,
    "content-researcher": contentResearcher,
    "content-writer": contentWriter,
    "content-editor": contentEditor,
    "content-distributor": contentDistributor,
  },
  workflows: {
    piece: {
      name: "从选题到发布",
      description: "一篇稿件走完五个环节。",
      steps: {
        brief: "确定读者、角度和日期",
        research: "验证观点，收集有出处的事实",
        draft: "撰写初稿",
        edit: "完成七项检查，能改的当场改",
        publish: "发布，再按渠道改编",
      },
    },
    plan: {
      name: "每周选题会",
      description: "每周一更新内容日历。",
      steps: {
        plan: "参考近期效果，排定未来几周的选题",
      },
    },
  },
  scenarios: {
    "brief-to-publication": "稿件通过七项检查后发布",
    "false-premise": "动笔之前，调研推翻了选题的观点",
    "legal-hold": "好稿子因法律风险被扣下",
    "inaccurate-draft": "失实的稿件不予发布",
  },
};
