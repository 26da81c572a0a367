import type { Structure } from "../structure";

const FIRST_ROUND = "report.status == null";

// A report with gaps earns one round of follow-up, which `sources.followed_up` closes.

export const RESEARCH_MEMBERS = {
  "research-director": {
    roleType: "coordinator",
    color: "blue",
    temperature: 0.3,
    tools: ["Read"],
    input: {
      required: ["question.id"],
      optional: [
        "question.text",
        "question.decision",
        "question.sensitive",
        "report.status",
        "report.confidence",
        "report.gaps",
        "sources.followed_up",
      ],
    },
    output: { required: ["plan.for_sources", "plan.for_data"] },
    triggers: [
      { kind: "event", value: "research.requested" },
      { kind: "schedule", value: "0 9 * * 1" },
    ],
    handoffs: [
      {
        condition: `${FIRST_ROUND} OR (report.status == "gaps" AND NOT sources.followed_up)`,
        target: "web-researcher",
        data: ["question", "plan", "report"],
      },
      { condition: FIRST_ROUND, target: "data-analyst", data: ["question", "plan"] },
    ],
    doneWhen: 'report.status == "final" OR sources.followed_up',
    escalations: {
      sensitive: {
        condition: "question.sensitive",
        target: "manager",
        channel: "email",
        slaMinutes: 480,
      },
      lowConfidence: {
        condition:
          'report.confidence == "low" AND (report.status == "final" OR sources.followed_up)',
        target: "human",
        channel: "slack",
        slaMinutes: 480,
      },
    },
    criteria: {
      onTime: { target: ">= 90%", window: "90d" },
      answered: { target: ">= 85%", window: "90d" },
    },
    failureModes: { tooBroad: { alert: false }, lateBranch: { alert: true } },
  },
  "web-researcher": {
    roleType: "data",
    color: "cyan",
    temperature: 0.2,
    tools: ["Read", "WebSearch", "WebFetch"],
    input: {
      required: ["question.id"],
      optional: [
        "question.text",
        "plan.for_sources",
        "report.status",
        "report.gaps",
        "analysis.missing",
      ],
    },
    output: {
      required: ["sources.claims"],
      optional: ["sources.followed_up", "sources.paywalled"],
    },
    handoffs: [
      {
        condition: `${FIRST_ROUND} OR sources.followed_up`,
        target: "report-writer",
        data: ["question", "plan", "sources"],
      },
    ],
    escalations: {
      paywall: {
        condition: "sources.paywalled",
        target: "human",
        channel: "email",
        slaMinutes: 1440,
      },
    },
    criteria: {
      traceable: { target: "100%", window: "30d" },
      primary: { target: ">= 60%", window: "90d" },
    },
    failureModes: { deadLink: { alert: false }, searchDown: { alert: true } },
  },
  "data-analyst": {
    roleType: "specialist",
    color: "purple",
    temperature: 0,
    tools: ["Read", "Glob", "Bash"],
    input: { required: ["question.id"], optional: ["question.text", "plan.for_data"] },
    output: {
      required: ["analysis.results", "analysis.needs_source"],
      optional: ["analysis.missing", "analysis.personal_data"],
    },
    handoffs: [
      { target: "report-writer", data: ["question", "plan", "analysis"] },
      {
        condition: "analysis.needs_source",
        target: "web-researcher",
        data: ["question", "plan", "analysis"],
      },
    ],
    escalations: {
      personalData: {
        condition: "analysis.personal_data",
        target: "manager",
        channel: "email",
        slaMinutes: 240,
      },
    },
    criteria: {
      reproducible: { target: "100%", window: "30d" },
      corrected: { target: "<= 2%", window: "90d" },
    },
    failureModes: { dirtyData: { alert: false }, slowQuery: { alert: false } },
  },
  "report-writer": {
    roleType: "specialist",
    color: "green",
    temperature: 0.4,
    tools: ["Read", "Write"],
    input: {
      required: ["question.id"],
      optional: [
        "question.text",
        "question.decision",
        "sources.claims",
        "sources.followed_up",
        "analysis.results",
      ],
    },
    output: {
      required: ["report.path", "report.status", "report.confidence"],
      optional: ["report.gaps", "report.contradiction"],
    },
    handoffs: [
      {
        condition: "report.status != null",
        target: "research-director",
        data: ["question", "report", "sources"],
      },
    ],
    escalations: {
      contradiction: {
        condition: "report.contradiction",
        target: "human",
        channel: "slack",
        slaMinutes: 480,
      },
    },
    criteria: {
      graded: { target: "100%", window: "30d" },
      rating: { target: ">= 4 / 5", window: "90d" },
    },
    failureModes: { uncited: { alert: false }, halfMissing: { alert: false } },
  },
} satisfies Structure["members"];
