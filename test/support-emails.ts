import { discoverySchema } from "../lib/team/discovery";

const SORTS = "reads each email and works out what it is about";

/** A support process in everyday words, with a fork, an approval and a referral. */
export const SUPPORT_EMAILS = discoverySchema.parse({
  process: "Customer support emails",
  steps: [
    ["Front desk", SORTS, "Billing", "it's about a bill or a refund"],
    ["Front desk", SORTS, "Tech support", "something is broken"],
    ["Billing", "checks the account and issues the refund", "Customer care", ""],
    ["Tech support", "walks the customer through a fix", "Customer care", ""],
    ["Customer care", "writes back to the customer and closes the ticket", "", ""],
  ].map(([who, does, handsTo, when]) => ({ who, does, handsTo, when })),
  pains: "Emails sit in the inbox over the weekend",
  volume: "Around 200 a day",
  success: "First reply within 2 hours",
  constraints:
    "Refunds over $500 need my sign-off. Anyone threatening legal action goes straight to me.",
  systems: "Zendesk, Stripe and our help centre",
});
