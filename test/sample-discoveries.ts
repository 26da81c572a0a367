import { type Discovery, discoverySchema } from "@/lib/team/discovery";

type Row = [who: string, does: string, handsTo?: string, when?: string];

export function answersOf(
  answers: Partial<Omit<Discovery, "steps" | "figures">> & {
    figures?: Partial<Discovery["figures"]>;
  },
  ...rows: Row[]
): Discovery {
  const none = {
    pains: "None",
    volume: "None",
    success: "None",
    constraints: "None",
    systems: "None",
  };
  const steps = rows.map(([who, does, handsTo, when]) => ({ who, does, handsTo, when }));
  return discoverySchema.parse({ ...none, ...answers, steps });
}

export const REFUND_REQUESTS = answersOf(
  {
    process: "Refund requests",
    pains: "Requests wait for days for approval, and sometimes the wrong amount is paid.",
    volume: "About 200 a day",
    success: "90% of refunds paid within 2 days. No duplicate refunds.",
    constraints:
      "Refunds over $500 need the finance manager's approval within 4 hours. Never store card numbers.",
    systems: "Zendesk, Shopify for orders, Stripe, Slack",
    figures: { minutesNow: 25, minutesAutomated: 4 },
  },
  ["Customer", "asks for a refund", "Support agent"],
  ["Support agent", "checks the order against the refund policy", "Finance", "if eligible"],
  ["Finance", "issues the refund", "Customer care"],
  ["Customer care", "tells the customer the outcome", "Customer"],
);

export const WEEKLY_NEWSLETTER = answersOf(
  {
    process: "Producing the weekly newsletter",
    pains: "Drafts arrive late. Typos get into the final version.",
    volume: "Once a week",
    success: "Open rate above 40%",
    constraints: "The editor-in-chief must approve every issue before it is published.",
    systems: "Google Docs, Mailchimp",
  },
  ["Researcher", "finds five stories worth telling", "Writer", "every Monday at 9"],
  ["Writer", "drafts the newsletter", "Editor"],
  ["Editor", "reviews the draft for accuracy and tone", "Writer", "if changes are needed"],
  ["Editor", "reviews the draft for accuracy and tone", "Marketing", "otherwise"],
  ["Marketing", "publishes it to the mailing list", "Subscribers"],
);

export const STAFF_ONBOARDING = answersOf(
  {
    process: "Employee onboarding",
    pains: "Laptops are ordered too late, and forms come back incomplete.",
    volume: "12 a month",
    success: "Every account works on day one",
    constraints: "GDPR applies to all personal data.",
    systems: "BambooHR, Okta, Google Calendar",
  },
  ["HR", "collects the signed contract and personal details", "IT, Facilities and Team assistant"],
  ["IT", "creates accounts and grants access"],
  ["Facilities", "orders a laptop and a badge"],
  ["Team assistant", "schedules the first week's meetings"],
);

export const EXPENSE_CLAIMS_IN_CHINESE = answersOf(
  {
    process: "员工费用报销",
    pains: "发票信息经常不全，审批要等好几天，偶尔重复报销。",
    volume: "每月大约 600 单",
    success: "95% 的报销在 3 天内到账，差错率低于 1%",
    constraints: "金额超过5000元需要财务总监审批。不得泄露员工的个人信息。",
    systems: "金蝶、网银、企业微信",
  },
  ["员工", "提交报销单和发票", "行政"],
  ["行政", "核对发票和报销标准", "部门经理", "材料齐全"],
  ["部门经理", "审批报销单", "会计", "金额超过500元"],
  ["会计", "录入凭证", "出纳"],
  ["出纳", "打款并通知员工", "员工"],
);

export const VENDOR_CONTRACTS = answersOf(
  {
    process: "Vendor contract review",
    constraints: "Contracts over $50k need VP approval, over $250k the CFO too.",
  },
  ["Procurement", "checks pricing and vendor details", "Legal"],
  ["Legal", "reviews terms and redlines", "Security"],
  ["Security", "reviews the vendor's security questionnaire", "Procurement"],
  ["Procurement", "sends for signature and files it"],
);
