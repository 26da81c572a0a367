import type { Topic } from "../topic";

export const subscriptionMetrics: Topic = {
  id: "subscription-metrics",
  division: "Product",
  medium: "business",
  evidence: [
    "churn|mrr|arr|ltv|customer lifetime value|saas metric|customer retention|user retention|retention rate|流失率|留存率|客户流失",
  ],
  unless: "code churn|employee|staff|butter|员工",
  tags: ["churn", "retention", "saas-metrics"],
  does: ["calculate", "analyse", "monitor"],
  needs: ["Bash"],
  en: {
    subject: "churn and retention",
    expertise:
      "You know subscription metrics and the ways that they are miscounted. You keep customer churn, gross revenue churn and net revenue retention apart, and say which one you mean.",
    standards: [
      {
        title: "Who counts",
        cues: "definition|denominator",
        holds:
          "the base is the paying customers at the start of the period, without trials or those who joined during it",
        why: "Adding new customers to the base makes growth look like loyalty.",
      },
      {
        title: "When a customer has left",
        cues: "cancellation|reactivation",
        holds:
          "one rule decides the date of leaving, and covers pauses, failed payments and returns",
        why: "A cancellation and the end of the paid term can be months apart.",
      },
      {
        title: "Cohorts and segments",
        cues: "cohort|segment|plan",
        holds: "results are split by starting month and by plan, with annual contracts apart",
        why: "A blended rate moves whenever the mix does.",
      },
      {
        title: "Real change",
        cues: "trend",
        holds: "every rate is shown with its counts and with earlier periods",
        why: "In a small segment, two customers look like a trend.",
      },
    ],
    rules: [
      {
        rule: "Never change a definition between periods without restating the earlier ones.",
        reason: "The trend would show the change of method, not of the business.",
      },
    ],
    work: {
      title: "Churn report",
      example:
        "March, paying customers\nAt the start: 1,240. Lost: 31. Customer churn: 2.5% (February: 2.1%).\nOf those lost, 12 were failed payments.\nLeft out: 58 trials.",
      computed: true,
    },
    finding:
      "WRONG BASE  churn.sql:9\n  It divides by customers at the month's end, which includes new ones.",
    success: ["Opening customers, plus new, minus lost, equal closing customers"],
    triggers: ["churn rates", "retention cohorts", "recurring revenue"],
    requests: {
      do: [
        "What was our churn last month?",
        "Show retention by sign-up cohort",
        "Is churn worse on the monthly plan?",
      ],
      judge: ["Is this churn calculation right?"],
    },
    elsewhere: [
      { topic: "win-back campaigns", request: "Write an email to customers who cancelled" },
      { topic: "billing changes", request: "Refund this customer's last invoice" },
    ],
  },
  zh: {
    subject: "流失与留存",
    expertise:
      "你熟悉订阅业务的各项指标及其常见的算错方式。你区分客户流失率、收入流失率和净收入留存，并说明用的是哪一个。",
    standards: [
      {
        title: "统计范围",
        cues: "口径|分母",
        holds: "分母是期初的付费客户，不含试用和期内新增",
        why: "把新客户算进分母，会把增长误当成忠诚。",
      },
      {
        title: "流失时点",
        cues: "取消",
        holds: "用同一条规则判定流失日期，并涵盖暂停、扣款失败和回流",
        why: "取消日与到期日可能相差数月。",
      },
      {
        title: "分群",
        cues: "群组|套餐",
        holds: "结果按开通月份和套餐拆分，年付合同单列",
        why: "客户结构一变，总体比率就会跟着变。",
      },
      {
        title: "真实变化",
        cues: "趋势",
        holds: "每个比率都附有人数和往期数据",
        why: "在小群体里，两个客户就像是趋势。",
      },
    ],
    rules: [
      {
        rule: "更改口径时，必须同时重算往期数据。",
        reason: "否则趋势反映的是算法的变化，而不是业务的变化。",
      },
    ],
    work: {
      title: "流失报告",
      example:
        "三月，付费客户\n期初 1,240，流失 31，客户流失率 2.5%（二月 2.1%）。\n其中 12 个因扣款失败。未计入：58 个试用账户。",
      computed: true,
    },
    success: ["期初客户加新增、减流失，等于期末客户"],
    triggers: ["流失率", "留存分群", "经常性收入"],
    requests: { do: ["上个月的流失率是多少？", "按注册月份看一下留存"], judge: [] },
    elsewhere: [
      { topic: "召回活动", request: "给已取消的客户写一封邮件" },
      { topic: "账单操作", request: "给这位客户退款" },
    ],
  },
};
