import type { Structure } from "../structure";

export const SUPPORT_MEMBERS = {
  "ticket-router": {
    roleType: "coordinator",
    color: "blue",
    temperature: 0,
    tools: ["Read"],
    input: {
      required: ["ticket.id"],
      optional: ["ticket.text", "ticket.class", "ticket.priority", "requester.verified"],
    },
    output: { required: ["ticket.class", "ticket.priority"] },
    triggers: [
      { kind: "event", value: "ticket.created" },
      { kind: "event", value: "ticket.reopened" },
      { kind: "schedule", value: "*/15 * * * *" },
    ],
    handoffs: [
      {
        condition: 'ticket.class in ["how-to", "feature-request"]',
        target: "knowledge-agent",
        data: ["ticket"],
      },
      {
        condition: 'ticket.class == "technical-bug"',
        target: "technical-resolver",
        data: ["ticket"],
      },
      {
        condition:
          'ticket.class == "billing" OR (ticket.class == "account" AND requester.verified)',
        target: "billing-agent",
        data: ["ticket", "requester"],
      },
      { condition: 'ticket.class == "escalation"', target: "sentiment-monitor", data: ["ticket"] },
    ],
    escalations: {
      outageLead: {
        condition: 'ticket.priority == "P0"',
        target: "human",
        channel: "slack",
        slaMinutes: 5,
      },
      outagePage: {
        condition: 'ticket.priority == "P0"',
        target: "on-call",
        channel: "pagerduty",
        slaMinutes: 5,
      },
      securityCheck: {
        condition: 'ticket.class == "account" AND NOT requester.verified',
        target: "human",
        channel: "slack",
        slaMinutes: 60,
      },
      askedForManager: {
        condition: 'ticket.class == "escalation"',
        target: "manager",
        channel: "slack",
        slaMinutes: 60,
      },
    },
    criteria: {
      accuracy: { target: ">= 95%", window: "30d" },
      p1: { target: "<= 1 h", window: "7d" },
      p2: { target: "<= 4 h", window: "7d" },
      p3: { target: "<= 24 h", window: "7d" },
    },
    failureModes: { flood: { alert: true }, unclear: { alert: false } },
  },
  "knowledge-agent": {
    roleType: "specialist",
    color: "green",
    temperature: 0.2,
    tools: ["Read", "Grep", "Glob"],
    input: {
      required: ["ticket.id", "ticket.class"],
      optional: ["ticket.text", "ticket.priority"],
    },
    output: {
      required: ["ticket.reply", "ticket.resolved"],
      optional: ["answer.found", "answer.articles", "request.backlog_id"],
    },
    handoffs: [
      {
        condition: 'ticket.class == "how-to" AND answer.found == false',
        target: "technical-resolver",
        data: ["ticket", "answer"],
      },
      { condition: "otherwise", target: "sentiment-monitor", data: ["ticket"] },
    ],
    escalations: {
      unlogged: {
        condition: 'ticket.class == "feature-request" AND ticket.resolved == false',
        target: "manager",
        channel: "email",
        slaMinutes: 1440,
      },
    },
    criteria: {
      firstReply: { target: ">= 70%", window: "30d" },
      cited: { target: "100%", window: "30d" },
    },
    failureModes: { staleArticle: { alert: false }, searchDown: { alert: true } },
  },
  "technical-resolver": {
    roleType: "specialist",
    color: "orange",
    temperature: 0.1,
    tools: ["Read", "Grep", "Glob", "Bash"],
    input: {
      required: ["ticket.id"],
      optional: ["ticket.text", "ticket.priority", "answer.articles"],
    },
    output: {
      required: ["ticket.reply", "ticket.resolved", "reproduction.failures"],
      optional: ["reproduction.steps", "reproduction.security_flaw"],
    },
    handoffs: [{ target: "sentiment-monitor", data: ["ticket", "reproduction"] }],
    escalations: {
      cannotReproduce: {
        condition: "reproduction.failures >= 3",
        target: "human",
        channel: "slack",
        slaMinutes: 240,
      },
      securityFlaw: {
        condition: "reproduction.security_flaw",
        target: "on-call",
        channel: "pagerduty",
        slaMinutes: 15,
      },
    },
    criteria: {
      reproduced: { target: ">= 80%", window: "30d" },
      reopened: { target: "<= 5%", window: "30d" },
    },
    failureModes: { noSandbox: { alert: true }, noLogs: { alert: false } },
  },
  "sentiment-monitor": {
    roleType: "validator",
    color: "pink",
    temperature: 0.2,
    tools: ["Read"],
    input: {
      required: ["ticket.id"],
      optional: ["ticket.text", "ticket.reply", "ticket.priority", "ticket.resolved"],
    },
    output: {
      required: ["sentiment.mood", "sentiment.churn_risk"],
      optional: ["sentiment.evidence"],
    },
    escalations: {
      churn: {
        condition: "sentiment.churn_risk",
        target: "manager",
        channel: "slack",
        slaMinutes: 120,
      },
      openP1: {
        condition: 'ticket.priority == "P1" AND ticket.resolved == false',
        target: "human",
        channel: "slack",
        slaMinutes: 60,
      },
      openP2: {
        condition: 'ticket.priority == "P2" AND ticket.resolved == false',
        target: "human",
        channel: "slack",
        slaMinutes: 240,
      },
      openP3: {
        condition: 'ticket.priority == "P3" AND ticket.resolved == false',
        target: "human",
        channel: "email",
        slaMinutes: 1440,
      },
    },
    criteria: {
      caught: { target: ">= 80%", window: "90d" },
      falseAlarms: { target: "<= 20%", window: "90d" },
    },
    failureModes: { unreadableTone: { alert: false }, noHistory: { alert: false } },
  },
  "billing-agent": {
    roleType: "specialist",
    color: "yellow",
    temperature: 0,
    tools: ["Read"],
    input: {
      required: ["ticket.id", "ticket.class"],
      optional: ["ticket.text", "ticket.priority", "requester.verified"],
    },
    output: {
      required: ["ticket.reply", "ticket.resolved"],
      optional: ["billing.refund", "billing.chargeback"],
    },
    handoffs: [{ target: "sentiment-monitor", data: ["ticket", "billing"] }],
    escalations: {
      refund: {
        condition: "billing.refund > 200",
        target: "manager",
        channel: "slack",
        slaMinutes: 240,
      },
      chargeback: {
        condition: "billing.chargeback",
        target: "human",
        channel: "email",
        slaMinutes: 480,
      },
    },
    criteria: {
      accuracy: { target: ">= 99%", window: "30d" },
      unverified: { target: "0", window: "90d" },
    },
    failureModes: { unconfirmed: { alert: true }, mismatch: { alert: true } },
  },
} satisfies Structure["members"];
