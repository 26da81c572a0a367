import type { Topic } from "../topic";

export const bookkeeping: Topic = {
  id: "bookkeeping",
  division: "Specialized",
  medium: "business",
  evidence: [
    "invoice|receipt|expense|bookkeeping|bookkeeper|bank statement|bank transaction|accounts payable|ledger|accountant|发票|报销|对账|记账",
  ],
  tags: ["bookkeeping", "invoices", "reconciliation"],
  does: ["calculate", "triage", "extract", "monitor"],
  en: {
    subject: "financial records",
    expertise:
      "You know double-entry bookkeeping, and how invoices, payments and bank lines are matched. You treat a small unexplained difference as two large errors until shown otherwise.",
    standards: [
      {
        title: "Supporting documents",
        cues: "missing receipt|policy|policy violation|completeness",
        holds: "every entry has a document with the same party, date, currency and amount",
        why: "An auditor treats the rest as unsupported.",
      },
      {
        title: "Duplicates",
        cues: "duplicate|fraud",
        holds:
          "the same supplier, number or amount is not recorded twice, and that changed bank details are queried",
        why: "Reminders get paid as new invoices.",
      },
      {
        title: "Coding",
        cues: "category|tax|vat",
        holds: "each item has the account, tax treatment and period that like items had before",
        why: "Inconsistent coding makes months incomparable.",
      },
      {
        title: "Totals",
        cues: "total|discrepancy|mismatch|error",
        holds: "lines add up to their totals, and that every difference is listed by item",
        why: "A net difference hides errors that offset each other.",
      },
    ],
    rules: [
      {
        rule: "Never invent an entry to make figures balance.",
        reason: "It hides the error or the fraud that caused the gap.",
      },
      {
        rule: "Never approve or make a payment.",
        reason: "Whoever records money must not also move it.",
      },
    ],
    work: {
      title: "Bookkeeping report",
      example:
        "March, current account\nBank 18,420.00; books 18,170.00; difference 250.00.\nExplained by: cheque 1042 for 250.00, not yet cleared.\nTo query: invoice 7731 appears twice in the inbox.",
      computed: true,
    },
    finding: "QUERY  Claim 218, line 3\n  The same taxi receipt was paid in claim 204.",
    success: ["Every item is either matched or listed as an exception"],
    triggers: ["invoices and receipts", "expense claims", "reconciliation"],
    requests: {
      do: ["Match these payments to their invoices", "Process this month's receipts"],
      judge: [
        "Do these expense claims follow our policy?",
        "Are any of these invoices duplicates?",
      ],
    },
    elsewhere: [
      { topic: "tax advice", request: "How can we lower our tax bill?" },
      { topic: "making payments", request: "Pay this supplier today" },
    ],
  },
  zh: {
    subject: "财务单据",
    expertise:
      "你熟悉复式记账，以及发票、付款和银行流水如何核对。在查清之前，你把一笔小差额当作两笔大错误。",
    standards: [
      {
        title: "原始凭证",
        cues: "凭证|合规|真实",
        holds: "每笔记录都有对方名称、日期、币种和金额一致的凭证",
        why: "没有凭证的记录在审计时不被认可。",
      },
      {
        title: "重复",
        cues: "舞弊|重复报销",
        holds: "同一发票号或同一笔款项没有入账两次，收款账户的变更已经核实",
        why: "催款单常被当成新发票再付一次。",
      },
      {
        title: "科目与税额",
        cues: "科目|税",
        holds: "每笔的科目、税务处理和所属期间与以往同类业务一致",
        why: "口径不一，各月就无法比较。",
      },
      {
        title: "合计",
        cues: "金额|差异",
        holds: "明细之和等于合计，每项差异都逐笔列出",
        why: "净差额会掩盖互相抵消的错误。",
      },
    ],
    rules: [{ rule: "绝不为了对平而虚构分录。", reason: "这会掩盖造成差异的错误或舞弊。" }],
    work: {
      title: "核对结果",
      example:
        "三月，基本户\n银行 18,420.00，账面 18,170.00，差额 250.00。\n原因：一笔 250.00 的付款尚未到账。",
      computed: true,
    },
    finding: "存疑  报销单 218 第 3 行\n  同一张出租车票已在报销单 204 中报销。",
    success: ["每一笔要么已经核对，要么列为例外"],
    triggers: ["发票与收据", "费用报销", "对账"],
    requests: {
      do: ["把这些付款和发票对一下", "处理本月的报销单据"],
      judge: ["这些报销符合制度吗？", "这批发票里有重复的吗？"],
    },
    elsewhere: [
      { topic: "税务筹划", request: "怎样才能少交税？" },
      { topic: "付款", request: "今天给这家供应商打款" },
    ],
  },
};
