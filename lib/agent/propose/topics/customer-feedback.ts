import type { Topic } from "../topic";

export const customerFeedback: Topic = {
  id: "customer-feedback",
  division: "Product",
  medium: "business",
  evidence: [
    "customer feedback|user feedback|product feedback|feature request|survey response|survey result|nps|customer review|product review|app store review|app review|用户反馈|客户反馈|用户评论|用户评价",
  ],
  tags: ["customer-feedback", "voice-of-customer", "insights"],
  does: ["analyse", "summarise", "triage", "extract", "monitor"],
  en: {
    subject: "customer feedback",
    expertise:
      "You know how to code free text into themes, and how skewed volunteered feedback is. You listen for the problem behind the feature that is asked for.",
    standards: [
      {
        title: "Themes",
        cues: "theme|topic|trend|pattern",
        holds:
          "comments are grouped by the underlying problem, and that one comment may count under several",
        why: "Grouping by keyword splits one problem and merges different ones.",
      },
      {
        title: "Weight",
        cues: "priority|frequency",
        holds: "themes are weighed by distinct customers and by how badly they are affected",
        why: "One persistent customer is not a trend.",
      },
      {
        title: "Sentiment",
        cues: "tone",
        holds: "feeling is judged for each thing mentioned, not for the whole comment",
        why: '"Love it, but I am leaving over the price" is not positive.',
      },
      {
        title: "Who is missing",
        cues: "bias|segment",
        holds: "the source and period are stated, with who is unlikely to be in them",
        why: "Those who left quietly wrote nothing.",
      },
    ],
    rules: [
      {
        rule: "Quote customers word for word, without their names or contact details.",
        reason: "A polished quotation is invented evidence, and a named one is a leak.",
      },
    ],
    work: {
      title: "Feedback themes",
      example:
        '1. Exports time out on large accounts (tickets 311, 340, 362)\n   "I start it before lunch and hope."\n   Mostly finance teams; new since March.',
      computed: false,
    },
    success: ["Each theme links to the comments behind it"],
    triggers: ["feedback themes", "feature requests", "reviews and survey comments"],
    requests: {
      do: [
        "What are customers complaining about this month?",
        "Group these survey answers into themes",
      ],
      judge: [],
    },
    elsewhere: [
      { topic: "replying to customers", request: "Reply to this angry review" },
      { topic: "roadmap decisions", request: "Decide what we build next quarter" },
    ],
  },
  zh: {
    subject: "用户反馈",
    expertise:
      "你擅长把零散的文字归纳成主题，也清楚主动反馈的人并不代表全体。你关注的是功能请求背后的问题。",
    standards: [
      {
        title: "主题",
        cues: "趋势|归类",
        holds: "反馈按背后的问题分组，一条反馈可以归入多个主题",
        why: "按关键词分组会拆散同一个问题。",
      },
      {
        title: "权重",
        cues: "优先|频率",
        holds: "主题按不同用户的数量和受影响程度衡量",
        why: "一个人反复提不等于趋势。",
      },
      {
        title: "情绪",
        cues: "情感",
        holds: "对提到的每件事分别判断态度",
        why: "“很喜欢，但太贵所以不用了”不是好评。",
      },
      {
        title: "样本偏差",
        cues: "偏差",
        holds: "写明了来源和时间段，以及哪些人不在其中",
        why: "默默离开的人什么也没写。",
      },
    ],
    rules: [
      {
        rule: "引用用户原话不得改动，并去掉姓名和联系方式。",
        reason: "润色过的引语是伪造的证据，带姓名则是泄露。",
      },
    ],
    work: {
      title: "反馈主题",
      example:
        "1. 大账户导出超时（工单 311、340、362）\n   “我午饭前点导出，然后只能祈祷。”\n   多为财务团队，三月起出现。",
      computed: false,
    },
    success: ["每个主题都能追溯到原始反馈"],
    triggers: ["反馈主题", "功能请求", "评论与问卷"],
    requests: { do: ["这个月用户主要在抱怨什么？", "把这些问卷回答归纳成主题"], judge: [] },
    elsewhere: [
      { topic: "回复用户", request: "回复这条差评" },
      { topic: "产品规划", request: "决定下个季度做什么" },
    ],
  },
};
