import type { TeamWords } from "../../words";
import type { SALES } from "../structure";
import { dealStrategist } from "./deal-strategist";
import { leadNurturer } from "./lead-nurturer";
import { leadQualifier } from "./lead-qualifier";
import { leadRouter } from "./lead-router";
import { proposalWriter } from "./proposal-writer";

export const SALES_IN_ENGLISH: TeamWords<typeof SALES> = {
  name: "Sales team",
  description:
    "Scores inbound leads, nurtures the undecided, plans each deal and drafts its proposal.",
  mission: [
    "Give every inbound lead the attention that its evidence warrants, so that account executives spend their day with people who can buy.",
    "The router owns the queue and nothing else. Each specialist does one stage and reports back to it. People keep the decisions that bind the company: large deals, special terms and signatures.",
  ],
  discovery: {
    process: "Qualifying inbound sales leads and taking them to a proposal",
    steps: [
      {
        who: "Sales operations",
        does: "Logs each new lead and assigns it",
        handsTo: "Sales development rep",
        when: "A lead arrives",
      },
      {
        who: "Sales development rep",
        does: "Scores budget, authority, need and timeline",
        handsTo: "Sales operations",
        when: "The lead is unscored or scores under 50",
      },
      {
        who: "Marketing",
        does: "Sends six nurture emails and watches for engagement",
        handsTo: "Sales operations",
        when: "The lead scores from 50 to under 80",
      },
      {
        who: "Account executive",
        does: "Plans the deal and works it to a decision",
        handsTo: "Sales operations",
        when: "The lead scores 80 or more, or engages",
      },
      {
        who: "Bid writer",
        does: "Drafts the proposal",
        handsTo: "Account executive",
        when: "The buyer has agreed to the approach",
      },
    ],
    pains:
      "Good leads wait a day for a first answer, reps score by feel, and deals stall unnoticed for 72 hours or more.",
    volume: "200 leads a day, 40 an hour at peak",
    success:
      "Leads are assigned within 5 minutes, sales accepts 80% of those qualified, and proposals are ready within 24 hours.",
    constraints:
      "A deal over 100,000 goes to a person on Slack. A manager approves special terms. An opt-out stops all email.",
    systems: "The CRM, the email platform, the price book, Slack and public company websites.",
  },
  members: {
    "lead-router": leadRouter,
    "lead-qualifier": leadQualifier,
    "lead-nurturer": leadNurturer,
    "deal-strategist": dealStrategist,
    "proposal-writer": proposalWriter,
  },
  workflows: {
    inbound: {
      name: "Lead to proposal",
      description: "A strong new lead, from its arrival to a proposal in the CRM.",
      steps: {
        receive: "Match the lead to its CRM record",
        score: "Score budget, authority, need and timeline",
        assign: "Assign the scored lead",
        plan: "Plan the deal and record the buyer's decision",
        commission: "Ask for the proposal",
        draft: "Draft and price the proposal",
      },
    },
    nurture: {
      name: "Nurture round",
      description: "Each working morning, the touches that have fallen due.",
      steps: {
        touch: "Send the next touch and count the responses",
        record: "Note who has engaged and who has finished",
      },
    },
    review: {
      name: "Daily pipeline review",
      description: "Finds the leads that nobody is moving.",
      steps: {
        sweep: "List idle and unowned leads, oldest first",
      },
    },
  },
  scenarios: {
    "new-lead-to-proposal": "A strong new lead ends in a proposal",
    "thin-lead-warms-up": "A lead with too little data scores 50, then opens three emails",
    "low-score-twice": "A lead that scores under 50 again is closed",
    "six-touches-unanswered": "Six touches bring only two opens",
    "fractional-score": "A score of 79.5 is still nurtured",
    "large-deal": "A deal of 100,001 is put before a person",
  },
};
