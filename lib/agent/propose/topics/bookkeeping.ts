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
      title: "Checked records",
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
};
