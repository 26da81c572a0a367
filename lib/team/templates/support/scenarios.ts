import type { Structure } from "../structure";

export const SUPPORT_SCENARIOS = {
  "how-to-answered": {
    kind: "happy",
    trigger: "ticket.created",
    input: { ticket: { id: "T-2041", class: "how-to", priority: "P3" } },
    outputs: {
      "knowledge-agent": [{ answer: { found: true }, ticket: { resolved: true } }],
      "sentiment-monitor": [{ sentiment: { mood: "calm", churn_risk: false } }],
    },
    expected: {
      route: ["ticket-router", "knowledge-agent", "sentiment-monitor"],
      escalations: [],
      outcome: "completed",
    },
  },
  "how-to-undocumented": {
    kind: "custom",
    input: { ticket: { id: "T-2042", class: "how-to", priority: "P2" } },
    outputs: {
      "knowledge-agent": [{ answer: { found: false } }],
      "technical-resolver": [{ ticket: { resolved: true } }],
      "sentiment-monitor": [{ sentiment: { mood: "calm", churn_risk: false } }],
    },
    expected: {
      route: ["ticket-router", "knowledge-agent", "technical-resolver", "sentiment-monitor"],
      escalations: [],
      outcome: "completed",
    },
  },
  "feature-request-logged": {
    kind: "happy",
    input: { ticket: { id: "T-2043", class: "feature-request", priority: "P3" } },
    outputs: {
      "knowledge-agent": [{ request: { backlog_id: "F-318" }, ticket: { resolved: true } }],
      "sentiment-monitor": [{ sentiment: { mood: "calm", churn_risk: false } }],
    },
    expected: {
      route: ["ticket-router", "knowledge-agent", "sentiment-monitor"],
      escalations: [],
      outcome: "completed",
    },
  },
  "account-unverified": {
    kind: "escalation",
    input: {
      ticket: { id: "T-2044", class: "account", priority: "P2" },
      requester: { verified: false },
    },
    expected: { route: ["ticket-router"], escalations: ["human"], outcome: "escalated" },
  },
  outage: {
    kind: "escalation",
    input: { ticket: { id: "T-2045", class: "technical-bug", priority: "P0" } },
    outputs: {
      "technical-resolver": [{ ticket: { resolved: true } }],
      "sentiment-monitor": [{ sentiment: { mood: "calm", churn_risk: false } }],
    },
    expected: {
      route: ["ticket-router", "technical-resolver", "sentiment-monitor"],
      escalations: ["human", "on-call"],
      outcome: "completed",
    },
  },
  "unreproduced-and-leaving": {
    kind: "escalation",
    input: { ticket: { id: "T-2046", class: "technical-bug", priority: "P1" } },
    outputs: {
      "technical-resolver": [{ reproduction: { failures: 3 }, ticket: { resolved: false } }],
      "sentiment-monitor": [{ sentiment: { mood: "angry", churn_risk: true } }],
    },
    expected: {
      route: ["ticket-router", "technical-resolver", "sentiment-monitor"],
      escalations: ["human", "manager", "human"],
      outcome: "escalated",
    },
  },
} satisfies Structure["scenarios"];
