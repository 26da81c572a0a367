import { type Answers, blankAnswers } from "@/lib/agent/answers";

/** The least that the flow accepts. */
export function leastAnswers(change: Partial<Answers> = {}): Answers {
  return {
    ...blankAnswers(),
    job: "Checks expense claims against the travel policy",
    name: "expense-checker",
    summary: "Checks expense claims against the travel policy",
    capabilities: [{ title: "Receipts", detail: "Matches each line to a receipt" }],
    ...change,
  };
}

/** What an ordinary person types when they answer every question, briefly and untidily. */
export function fullAnswers(change: Partial<Answers> = {}): Answers {
  return leastAnswers({
    expertise: "UK VAT, our travel policy, Xero exports",
    capabilities: [
      {
        title: "Receipts",
        detail: "Matches each line of a claim to a receipt. Flags totals that differ by any amount",
      },
      {
        title: "Finds duplicates",
        detail: "compares dates and amounts across claims. lists the pairs that look like one bill",
      },
      {
        title: "Limits",
        detail: "Checks hotels and meals against the city limits. Quotes the limit that applies.",
      },
      {
        title: "VAT",
        detail: "I look for a VAT number on each receipt. I say which lines can be reclaimed.",
      },
    ],
    personality: "calm, blunt",
    hardRules: [
      { rule: "Never approve a claim", reason: "because only a manager may" },
      { rule: "Don't accuse anyone of fraud", reason: "most errors are honest" },
      { rule: "Always quote the policy section", reason: "people appeal" },
    ],
    nonGoals: ["Changes the policy", "payroll"],
    workflow: [
      "Reads the claim",
      "matching the receipts",
      "check the limits",
      "Looks for duplicates",
      "write the note",
    ],
    outputs: [
      {
        title: "Claim note",
        example: "Claim 114: query\nLine 3 has no receipt\nLine 5 is over the Leeds limit",
        computed: false,
      },
    ],
    successCriteria: ["No line is skipped", "Catches every duplicate", "notes fit on one screen"],
    triggers: ["expense claims", "missing receipts"],
    exclusions: [{ topic: "supplier invoices", owner: "invoice-checker" }],
    tags: ["expenses", "receipts", "policy"],
    shouldGet: ["Check my claim", "Is this hotel within policy?", "Find duplicate receipts"],
    shouldNotGet: ["Pay this invoice", "Run payroll", "Order new laptops"],
    upstream: ["none"],
    downstream: ["payments-clerk"],
    ...change,
  });
}
