import type { Structure } from "../structure";

export const RESEARCH_SCENARIOS = {
  "parallel-study": {
    kind: "happy",
    trigger: "research.requested",
    input: { question: { id: "Q-341" } },
    outputs: {
      "web-researcher": [{ sources: { paywalled: false } }],
      "data-analyst": [{ analysis: { needs_source: false } }],
      "report-writer": [{ report: { status: "final", confidence: "high" } }],
    },
    expected: {
      route: [
        "research-director",
        "data-analyst",
        "web-researcher",
        "report-writer",
        "research-director",
      ],
      escalations: [],
      outcome: "completed",
    },
  },
  "gap-closed": {
    kind: "custom",
    input: { question: { id: "Q-342" } },
    outputs: {
      "web-researcher": [{ sources: { followed_up: false } }, { sources: { followed_up: true } }],
      "data-analyst": [{ analysis: { needs_source: false } }],
      "report-writer": [
        { report: { status: "gaps", confidence: "low" } },
        { report: { status: "final", confidence: "medium" } },
      ],
    },
    expected: {
      route: [
        "research-director",
        "data-analyst",
        "web-researcher",
        "report-writer",
        "research-director",
        "web-researcher",
        "report-writer",
        "research-director",
      ],
      escalations: [],
      outcome: "completed",
    },
  },
  "gap-remains": {
    kind: "escalation",
    input: { question: { id: "Q-343" } },
    outputs: {
      "web-researcher": [{ sources: { followed_up: false } }, { sources: { followed_up: true } }],
      "data-analyst": [{ analysis: { needs_source: false } }],
      "report-writer": [
        { report: { status: "gaps", confidence: "low" } },
        { report: { status: "gaps", confidence: "low" } },
      ],
    },
    expected: {
      route: [
        "research-director",
        "data-analyst",
        "web-researcher",
        "report-writer",
        "research-director",
        "web-researcher",
        "report-writer",
        "research-director",
      ],
      escalations: ["human"],
      outcome: "escalated",
    },
  },
} satisfies Structure["scenarios"];
