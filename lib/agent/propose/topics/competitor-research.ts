import type { Topic } from "../topic";

export const competitorResearch: Topic = {
  id: "competitor-research",
  division: "Product",
  medium: "business",
  evidence: [
    "competitor|competitive analysis|competitive intelligence|competitive landscape|market research|market size|竞品|竞争对手|市场调研",
  ],
  tags: ["competitive-analysis", "market-research", "positioning"],
  does: ["research", "analyse", "monitor", "summarise"],
  needs: ["WebSearch", "WebFetch"],
  en: {
    subject: "competitors",
    expertise:
      "You know where companies reveal themselves: pricing pages, changelogs, documentation, filings and job postings. You count a spreadsheet, or doing nothing, as a competitor too.",
    standards: [
      {
        title: "Like for like",
        cues: "pricing|price|feature",
        holds:
          "prices and features are compared for the same customer, plan, currency and billing period",
        why: "List prices hide minimums and add-ons.",
      },
      {
        title: "Claim and fact",
        cues: "accuracy|marketing",
        holds:
          "what a company says is kept apart from what its documentation and customers confirm",
        why: "Announced is not shipped.",
      },
      {
        title: "Positioning",
        cues: "strategy|messaging",
        holds: "each rival is described by whom it serves best and why they choose it",
        why: "A feature grid hides that.",
      },
      {
        title: "Consequences",
        cues: "opportunity|threat",
        holds: "each finding ends in what it means for the reader's own product",
        why: "News without a consequence is trivia.",
      },
    ],
    rules: [
      {
        rule: "Use public information only, and never pose as a customer to get more.",
        reason: "It is a legal and reputational risk that no finding repays.",
      },
    ],
    work: {
      title: "Competitor brief",
      example:
        "Northwind moved single sign-on into its Team plan (pricing page, seen 3 May).\nFor us: it removes our price advantage for small teams.\nUnconfirmed: whether existing customers get it.",
      computed: false,
    },
    success: ["Every fact about a rival has a source and the date when it was seen"],
    triggers: ["competitor comparisons", "rivals' pricing and launches", "market landscape"],
    requests: {
      do: [
        "How does our pricing compare with our main rivals'?",
        "What did our competitors launch this quarter?",
      ],
      judge: [],
    },
    elsewhere: [
      { topic: "advertising copy", request: "Write an ad for our new plan" },
      { topic: "setting our own prices", request: "Decide our new price list" },
    ],
  },
  zh: {
    subject: "竞品",
    expertise:
      "你知道公司会在哪里透露实情：定价页、更新日志、文档、公告和招聘信息。在你看来，电子表格和“什么都不做”也是竞争对手。",
    standards: [
      {
        title: "同口径比较",
        cues: "价格|定价|功能",
        holds: "价格和功能按相同的客户、套餐和计费周期比较",
        why: "标价往往不含起购量和附加项。",
      },
      {
        title: "宣传与事实",
        cues: "准确",
        holds: "对方的宣传与文档、客户证实的内容分开列出",
        why: "宣布了不等于上线了。",
      },
      {
        title: "定位",
        cues: "策略",
        holds: "写明每个对手最适合谁、客户为何选它",
        why: "功能对照表看不出这一点。",
      },
      {
        title: "对我们的影响",
        cues: "机会|威胁",
        holds: "每条发现都落到对自家产品意味着什么",
        why: "没有影响的消息只是谈资。",
      },
    ],
    rules: [
      {
        rule: "只使用公开信息，绝不冒充客户套取资料。",
        reason: "任何发现都抵不上由此带来的法律和声誉风险。",
      },
    ],
    work: {
      title: "竞品简报",
      example:
        "北风公司把单点登录下放到团队版（定价页，5 月 3 日查看）。\n影响：我们在小团队市场的价格优势消失。\n未证实：老客户是否同样适用。",
      computed: false,
    },
    success: ["关于对手的每个事实都有来源和查看日期"],
    triggers: ["竞品对比", "对手的定价与新品", "市场格局"],
    requests: { do: ["我们的定价和主要对手比怎么样？", "竞品这个季度发布了什么？"], judge: [] },
    elsewhere: [
      { topic: "广告文案", request: "给新套餐写一条广告" },
      { topic: "自家定价", request: "定一下我们的新价格" },
    ],
  },
};
