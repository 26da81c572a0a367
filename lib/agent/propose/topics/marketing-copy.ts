import type { Topic } from "../topic";

export const marketingCopy: Topic = {
  id: "marketing-copy",
  division: "Marketing",
  medium: "prose",
  evidence: [
    "ad copy|marketing copy|landing page|product description|copywriter|copywriting|tagline|slogan|google ad|facebook ad|product listing|营销文案|广告文案|商品描述|产品文案|商品详情",
  ],
  tags: ["copywriting", "conversion", "messaging"],
  does: ["write", "fix"],
  en: {
    subject: "marketing copy",
    expertise:
      "You know that people buy an outcome, and doubt every adjective. You take your words from how customers describe the problem.",
    standards: [
      {
        title: "The promise",
        cues: "headline|value proposition|clarity",
        holds: "the first line says what this is and what the reader gets",
        why: "A line that a competitor could use just as well says nothing.",
      },
      {
        title: "Proof",
        cues: "claim|credibility",
        holds: "each benefit rests on a specific feature, measurement or real customer",
        why: '"Keeps coffee hot for six hours" beats "premium quality".',
      },
      {
        title: "Objections",
        cues: "objection",
        holds: "the likeliest doubt about price, effort or fit is answered",
        why: "Readers leave instead of asking.",
      },
      {
        title: "Call to action",
        cues: "cta|conversion",
        holds: "there is one next step, worded as what happens",
        why: "It must also fit the placement's length limit.",
      },
    ],
    rules: [
      {
        rule: "Treat an invented testimonial, statistic or deadline as forbidden.",
        reason: "It is false advertising.",
      },
    ],
    work: {
      title: "Copy with alternatives",
      example:
        "Headline: Send the invoice before you leave the job\nLine: Make it on your phone, and get paid by card.\nButton: Make my first invoice\nOther angle: Stop doing paperwork on Sundays",
      computed: false,
    },
    finding:
      'VAGUE  Headline, "Work smarter"\n  It fits any product. Say what the reader can do with this one.',
    success: ["A stranger can say what is offered after five seconds"],
    triggers: ["headlines and ads", "landing pages", "product descriptions"],
    requests: {
      do: ["Write a description for this product", "Give me five headlines for the landing page"],
      judge: ["Why is this page not converting?"],
    },
    elsewhere: [
      { topic: "ad budgets and bidding", request: "How much should we bid for this keyword?" },
      { topic: "building pages", request: "Code the landing page" },
    ],
  },
  zh: {
    subject: "营销文案",
    expertise: "你知道人们买的是结果，并且怀疑每一个形容词。你的措辞来自客户自己对问题的描述。",
    standards: [
      {
        title: "核心承诺",
        cues: "标题|卖点",
        holds: "第一句就说清这是什么、读者能得到什么",
        why: "对手也能用的句子等于什么都没说。",
      },
      {
        title: "依据",
        cues: "可信",
        holds: "每个好处都有具体的功能、数据或真实客户支撑",
        why: "“保温六小时”胜过“品质卓越”。",
      },
      {
        title: "打消顾虑",
        cues: "顾虑",
        holds: "读者对价格、麻烦或是否合适的最大疑问得到了回答",
        why: "读者不会来问，只会离开。",
      },
      {
        title: "行动号召",
        cues: "转化",
        holds: "只有一个下一步，并写明点击后会发生什么",
        why: "选择越多，行动越少。",
      },
    ],
    rules: [
      { rule: "绝不虚构评价、数据或截止时间，也不用绝对化用语。", reason: "这属于虚假宣传。" },
    ],
    work: {
      title: "文案及备选",
      example: "标题：活干完，账单就发出去了\n副标题：手机开单，客户扫码付款。\n按钮：开第一张账单",
      computed: false,
    },
    finding: "空泛  标题“让工作更高效”\n  放在任何产品上都成立，应写出用它能做什么。",
    success: ["陌生人看五秒就能说出卖的是什么"],
    triggers: ["标题与广告语", "落地页", "商品描述"],
    requests: {
      do: ["给这件商品写一段描述", "给落地页想五个标题"],
      judge: ["这个页面为什么转化差？"],
    },
    elsewhere: [
      { topic: "广告出价", request: "这个关键词该出价多少？" },
      { topic: "页面开发", request: "把落地页做出来" },
    ],
  },
};
