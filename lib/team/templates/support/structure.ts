import { AMOUNT, COUNT, FLAG, oneOf, TEXT, TEXTS } from "../field-schemas";
import { type Structure, variable } from "../structure";
import { SUPPORT_MEMBERS } from "./members";
import { SUPPORT_SCENARIOS } from "./scenarios";

export const SUPPORT = {
  pattern: "pipeline",
  coordinator: "ticket-router",
  fields: {
    "ticket.id": { ...TEXT, examples: ["T-2001"] },
    "ticket.text": TEXT,
    "ticket.reply": TEXT,
    "ticket.class": oneOf(
      "technical-bug",
      "how-to",
      "billing",
      "feature-request",
      "account",
      "escalation",
    ),
    "ticket.priority": oneOf("P3", "P2", "P1", "P0"),
    "ticket.resolved": FLAG,
    "requester.verified": FLAG,
    "answer.found": FLAG,
    "answer.articles": TEXTS,
    "request.backlog_id": TEXT,
    "reproduction.failures": COUNT,
    "reproduction.steps": TEXTS,
    "reproduction.security_flaw": FLAG,
    "billing.refund": AMOUNT,
    "billing.chargeback": FLAG,
    "sentiment.mood": oneOf("calm", "pleased", "frustrated", "angry"),
    "sentiment.churn_risk": FLAG,
    "sentiment.evidence": TEXTS,
  },
  members: SUPPORT_MEMBERS,
  workflows: {
    howTo: {
      trigger: "ticket.created",
      steps: {
        classify: {
          member: "ticket-router",
          inputFrom: "trigger",
          outputTo: "knowledge-agent",
          timeoutSeconds: 60,
          onFailure: "retry",
        },
        answer: {
          member: "knowledge-agent",
          inputFrom: "ticket-router",
          outputTo: "sentiment-monitor",
          timeoutSeconds: 300,
          onFailure: "retry",
        },
        review: {
          member: "sentiment-monitor",
          inputFrom: "knowledge-agent",
          outputTo: "helpdesk",
          timeoutSeconds: 120,
          onFailure: "escalate",
        },
      },
    },
    bug: {
      trigger: 'ticket.class == "technical-bug"',
      steps: {
        classify: {
          member: "ticket-router",
          inputFrom: "trigger",
          outputTo: "technical-resolver",
          timeoutSeconds: 60,
          onFailure: "retry",
        },
        reproduce: {
          member: "technical-resolver",
          inputFrom: "ticket-router",
          outputTo: "sentiment-monitor",
          timeoutSeconds: 1500,
          onFailure: "escalate",
        },
        review: {
          member: "sentiment-monitor",
          inputFrom: "technical-resolver",
          outputTo: "helpdesk",
          timeoutSeconds: 120,
          onFailure: "escalate",
        },
      },
    },
    billing: {
      trigger: 'ticket.class == "billing"',
      steps: {
        classify: {
          member: "ticket-router",
          inputFrom: "trigger",
          outputTo: "billing-agent",
          timeoutSeconds: 60,
          onFailure: "retry",
        },
        settle: {
          member: "billing-agent",
          inputFrom: "ticket-router",
          outputTo: "sentiment-monitor",
          timeoutSeconds: 300,
          onFailure: "escalate",
        },
        review: {
          member: "sentiment-monitor",
          inputFrom: "billing-agent",
          outputTo: "helpdesk",
          timeoutSeconds: 120,
          onFailure: "escalate",
        },
      },
    },
    sweep: {
      trigger: "*/15 * * * *",
      steps: {
        sweep: {
          member: "ticket-router",
          inputFrom: "helpdesk",
          outputTo: "shared_context",
          timeoutSeconds: 120,
          onFailure: "escalate",
        },
      },
    },
  },
  dataStores: [
    {
      name: "helpdesk",
      type: "api",
      connection: variable("HELPDESK_API_URL"),
      access: [
        "ticket-router",
        "knowledge-agent",
        "technical-resolver",
        "sentiment-monitor",
        "billing-agent",
      ],
    },
    {
      name: "help-centre",
      type: "file",
      connection: variable("HELP_CENTRE_PATH"),
      access: ["knowledge-agent", "technical-resolver"],
    },
    {
      name: "backlog",
      type: "api",
      connection: variable("BACKLOG_API_URL"),
      access: ["knowledge-agent", "technical-resolver"],
    },
    {
      name: "billing",
      type: "api",
      connection: variable("BILLING_API_URL"),
      access: ["billing-agent"],
    },
  ],
  sharedContext: {
    storeType: "file",
    path: "shared/support-context.json",
    ttlSeconds: 604_800,
    access: [
      { member: "ticket-router", permissions: ["read", "write", "delete"] },
      { member: "knowledge-agent", permissions: ["read", "write"] },
      { member: "technical-resolver", permissions: ["read", "write"] },
      { member: "sentiment-monitor", permissions: ["read", "write"] },
      { member: "billing-agent", permissions: ["read", "write"] },
    ],
  },
  policies: {
    maxConcurrentTasks: 20,
    timeoutSeconds: 1800,
    maxRetries: 2,
    backoffMultiplier: 2,
    maxBackoffSeconds: 60,
    healthCheckSeconds: 30,
    rebalanceThreshold: 0.8,
  },
  scenarios: SUPPORT_SCENARIOS,
} satisfies Structure;
