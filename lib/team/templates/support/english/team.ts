import type { TeamWords } from "../../words";
import type { SUPPORT } from "../structure";
import { billingAgent } from "./billing-agent";
import { knowledgeAgent } from "./knowledge-agent";
import { sentimentMonitor } from "./sentiment-monitor";
import { technicalResolver } from "./technical-resolver";
import { ticketRouter } from "./ticket-router";

export const SUPPORT_IN_ENGLISH: TeamWords<typeof SUPPORT> = {
  name: "Support team",
  description:
    "Classifies support tickets, answers or diagnoses them, and spots customers who may leave.",
  mission: [
    "Answer every customer correctly within the time that their priority promises, and put a person on the tickets that need one.",
    "A ticket is classified once and then only moves forward. Specialists prepare the reply, and the sentiment monitor reads the exchange last. Outages, unverified account changes and large refunds always reach a person.",
  ],
  discovery: {
    process: "Handling customer support tickets",
    steps: [
      {
        who: "Triage agent",
        does: "Gives each ticket a class and a priority",
        handsTo: "Support agent",
        when: "A ticket arrives",
      },
      {
        who: "Support agent",
        does: "Answers from the help centre and logs feature requests",
        handsTo: "Support engineer",
        when: "The ticket is a how-to question or a request",
      },
      {
        who: "Support engineer",
        does: "Reproduces the fault and finds a fix or workaround",
        handsTo: "Team lead",
        when: "It is a bug, or no article answers it",
      },
      {
        who: "Billing clerk",
        does: "Explains charges and changes verified accounts",
        handsTo: "Team lead",
        when: "It concerns billing or an account",
      },
      {
        who: "Team lead",
        does: "Reads the exchange for signs that the customer may leave",
        handsTo: "",
        when: "A reply is ready",
      },
    ],
    pains:
      "Tickets bounce between queues, outages hide among routine questions, and we learn that a customer was unhappy when they cancel.",
    volume: "500 tickets a day, 80 an hour at peak",
    success:
      "95% of tickets are classified correctly. P1 is answered within 1 hour, P2 within 4 and P3 within 24.",
    constraints:
      "P0 goes to a person and to on-call at once. Account matters need a security check first. A manager approves refunds over 200.",
    systems:
      "The helpdesk, the help centre, the product backlog, the billing system, a test environment, Slack and PagerDuty.",
  },
  members: {
    "ticket-router": ticketRouter,
    "knowledge-agent": knowledgeAgent,
    "technical-resolver": technicalResolver,
    "sentiment-monitor": sentimentMonitor,
    "billing-agent": billingAgent,
  },
  workflows: {
    howTo: {
      name: "How-to question",
      description: "The commonest ticket, answered from the help centre.",
      steps: {
        classify: "Give the ticket a class and a priority",
        answer: "Find the article and fit it to the question",
        review: "Read the customer's mood and file the reply",
      },
    },
    bug: {
      name: "Bug report",
      description: "From a symptom to a reproduction and a workaround.",
      steps: {
        classify: "Judge how many people the fault stops",
        reproduce: "Reproduce the fault and look for a way round it",
        review: "Check whether the fault has put the account at risk",
      },
    },
    billing: {
      name: "Billing query",
      description: "A charge explained or put right.",
      steps: {
        classify: "Confirm that the ticket is about money",
        settle: "Reconcile the charge with the ledger",
        review: "Look for signs of cancellation",
      },
    },
    sweep: {
      name: "Queue sweep",
      description: "Every quarter of an hour, the tickets that are running out of time.",
      steps: {
        sweep: "Order open tickets by the time left to answer them",
      },
    },
  },
  scenarios: {
    "how-to-answered": "A how-to question is answered from an article",
    "how-to-undocumented": "A question with no article goes on to the resolver",
    "feature-request-logged": "A feature request is logged and acknowledged",
    "account-unverified": "An account change stops for a security check",
    outage: "A P0 calls a person and on-call while work goes on",
    "unreproduced-and-leaving": "Three failed reproductions, and the customer may leave",
  },
};
