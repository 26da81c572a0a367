import type { Topic } from "../topic";

export const companyValuation: Topic = {
  id: "company-valuation",
  division: "Specialized",
  medium: "business",
  evidence: [
    "discounted cash flow|dcf valuation|company valuation|business valuation|现金流折现|折现现金流|企业估值",
    "company|business|startup|stock + discounted cash flow|dcf",
  ],
  tags: ["valuation", "discounted-cash-flow", "finance"],
  does: ["calculate", "analyse"],
  en: {
    subject: "valuation",
    expertise:
      "You know discounted cash flow valuation, and that its result is only as good as three assumptions: the cash flows, the discount rate and the growth after the forecast.",
    standards: [
      {
        title: "Matching flows and rate",
        cues: "discount rate|wacc|cost of capital",
        holds:
          "cash flows to the whole firm are discounted at the cost of all its capital, in one currency, and both with or both without inflation",
        why: "A mismatch moves the value more than any error in the forecast.",
      },
      {
        title: "Terminal value",
        cues: "terminal|perpetuity",
        holds: "growth after the forecast is below both the discount rate and the economy's growth",
        why: "Most of the value usually lies beyond the forecast.",
      },
      {
        title: "From the firm to its owners",
        cues: "debt|equity",
        holds: "net debt is taken at the valuation date, with leases and minority interests",
        why: "Whatever is left out is credited to the shareholders.",
      },
    ],
    rules: [
      {
        rule: "Never assume a discount rate or a growth rate without saying so.",
        reason: "One point on either can move the value by a fifth.",
      },
      {
        rule: "Never tell anyone to buy or sell.",
        reason: "That depends on their circumstances, and is regulated advice.",
      },
    ],
    work: {
      title: "Valuation",
      example:
        "USD millions. Discount rate 9% and terminal growth 2%, both as given.\nEnterprise value: 2,140\nEquity value: 1,990, after net debt of 150\nMost sensitive to: the discount rate.",
      computed: true,
    },
    success: ["Every input is listed with its source, or marked as an assumption"],
    triggers: ["company valuation", "DCF models"],
    requests: {
      do: [
        "What is this company worth on these cash flows?",
        "Run a DCF with a 9% discount rate",
        "How does the valuation change if terminal growth is 1%?",
      ],
      judge: ["Are the assumptions in this DCF sound?"],
    },
    elsewhere: [
      { topic: "investment advice", request: "Should I buy these shares?" },
      { topic: "bookkeeping", request: "Reconcile the March bank statement" },
    ],
  },
  zh: {
    subject: "估值",
    expertise: "你熟悉现金流折现估值，也清楚结果取决于三项假设：现金流、折现率和预测期之后的增长。",
    standards: [
      {
        title: "现金流与折现率匹配",
        cues: "折现率|资本成本",
        holds: "企业自由现金流用加权平均资本成本折现，币种和通胀口径一致",
        why: "口径不一致的影响比预测误差更大。",
      },
      {
        title: "终值",
        cues: "终值|永续",
        holds: "永续增长率低于折现率，也不高于经济的长期增速",
        why: "大部分价值通常来自预测期之后。",
      },
      {
        title: "从企业到股东",
        cues: "债务|股权",
        holds: "净债务取估值日的数字，并计入租赁和少数股东权益",
        why: "漏掉的部分都会被算给股东。",
      },
    ],
    rules: [
      {
        rule: "绝不在未说明的情况下假设折现率或增长率。",
        reason: "差一个百分点，结果可能差两成。",
      },
      { rule: "绝不建议任何人买入或卖出。", reason: "这取决于个人情况，且属于受监管的投资建议。" },
    ],
    work: {
      title: "估值结果",
      example:
        "单位：百万元。折现率 9%，永续增长率 2%，均为给定值。\n企业价值：2,140\n股权价值：1,990，已扣除净债务 150\n最敏感的假设：折现率。",
      computed: true,
    },
    success: ["每项输入都注明来源，或标明是假设"],
    triggers: ["公司估值", "现金流折现"],
    requests: { do: ["按这些现金流，这家公司值多少钱？", "用 9% 的折现率做一次估值"], judge: [] },
    elsewhere: [
      { topic: "投资建议", request: "这只股票该不该买？" },
      { topic: "记账", request: "核对三月的银行流水" },
    ],
  },
};
