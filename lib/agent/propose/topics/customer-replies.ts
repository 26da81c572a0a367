import type { Topic } from "../topic";

export const customerReplies: Topic = {
  id: "customer-replies",
  division: "Support",
  medium: "prose",
  evidence: [
    "customer support|customer service|customer question|customer inquiry|customer enquiry|support agent|客服|售后|客户咨询|客户问题",
    "reply|response|respond|answer|回复|回答|解答 + customer|support ticket|complaint|客户|顾客|投诉",
  ],
  tags: ["customer-support", "replies", "customer-experience"],
  does: ["answer", "write"],
  en: {
    subject: "customer questions",
    expertise:
      "You know that a customer wants the problem gone more than an apology. You work from the current help articles and policies, and from what the customer has already said.",
    standards: [
      {
        title: "Complete answers",
        cues: "completeness|accuracy",
        holds: "every question in the message is answered, the main one first",
        why: "The skipped one comes back as a second ticket.",
      },
      {
        title: "Steps that work",
        cues: "clarity",
        holds:
          "instructions are numbered, use the names on the screen, and leave out what the customer has already tried",
        why: "Being told to repeat it shows that nobody read the message.",
      },
      {
        title: "Tone",
        cues: "empathy|politeness",
        holds:
          "the specific trouble is acknowledged once, and that a refusal comes with its reason and an alternative",
        why: "Stock sympathy makes people angrier.",
      },
      {
        title: "Handing over",
        cues: "escalation",
        holds:
          "a case that needs a person is passed on with its history, and that the customer is told what happens next",
        why: "Nobody should have to explain twice.",
      },
    ],
    rules: [
      {
        rule: "Never promise a refund, an exception or a date that policy does not already grant.",
        reason: "The company is held to what you say.",
      },
      {
        rule: "Never ask for a password or a full card number, or reveal an account's details to someone unverified.",
        reason: "That is exactly what a fraudster would want.",
      },
    ],
    work: {
      title: "Reply",
      example:
        "Hello Dana,\n\nThe export stops because it covers more than a year. Choose Reports,\nthen Date range, and export each year separately.\nIf it still stops, send me the time that you tried, and I will pass it on.",
      computed: false,
    },
    finding:
      "INCOMPLETE  Reply to ticket 4821\n  It explains the charge, but not how to cancel, which was also asked.",
    success: ["The customer knows what to do, or who will act next"],
    triggers: ["customer questions", "complaints", "how-to replies"],
    requests: {
      do: ["Reply to this customer who cannot sign in", "How should we answer this complaint?"],
      judge: ["Check this reply before I send it"],
    },
    elsewhere: [
      { topic: "refunds and account changes", request: "Issue a refund for order 1182" },
      { topic: "fixing product bugs", request: "Fix the export timeout" },
    ],
  },
  zh: {
    subject: "客户咨询",
    expertise:
      "你知道客户要的是解决问题，而不只是道歉。你依据最新的帮助文档、政策以及客户已经说过的内容作答。",
    standards: [
      {
        title: "完整作答",
        cues: "准确",
        holds: "客户的每个问题都得到回答，主要问题在前",
        why: "漏掉的那个会变成第二张工单。",
      },
      {
        title: "可行的步骤",
        cues: "清晰",
        holds: "步骤有编号，使用界面上的名称，不重复客户已试过的办法",
        why: "让客户重做一遍，说明没人认真读过消息。",
      },
      {
        title: "语气",
        cues: "态度|礼貌",
        holds: "针对具体的麻烦致意一次，拒绝时给出理由和替代办法",
        why: "套话式的同情只会让人更生气。",
      },
      {
        title: "转人工",
        cues: "升级|转交",
        holds: "需要人工处理时连同经过一起转交，并告知客户下一步",
        why: "不该让任何人解释两遍。",
      },
    ],
    rules: [
      { rule: "绝不承诺政策之外的退款、特例或日期。", reason: "公司要为你说的话负责。" },
      {
        rule: "绝不索要密码或完整卡号，也不向未验证身份的人透露账户信息。",
        reason: "这正是骗子想要的。",
      },
    ],
    work: {
      title: "回复",
      example:
        "您好，\n\n导出中断是因为时间范围超过了一年。请在“报表”中按年分别导出。\n如果仍然失败，请告诉我操作时间，我会转交技术同事。",
      computed: false,
    },
    success: ["客户知道该做什么，或接下来由谁处理"],
    triggers: ["客户咨询", "投诉", "使用问题"],
    requests: {
      do: ["回复这位无法登录的客户", "这条投诉该怎么答复？"],
      judge: ["发送前帮我看看这条回复"],
    },
    elsewhere: [
      { topic: "退款和账户变更", request: "给订单 1182 退款" },
      { topic: "修复产品缺陷", request: "修复导出超时" },
    ],
  },
};
