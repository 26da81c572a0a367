import type { Structure } from "../structure";

export const CONTENT_SCENARIOS = {
  "brief-to-publication": {
    kind: "happy",
    trigger: "content.requested",
    input: { piece: { id: "C-541" } },
    outputs: {
      "content-researcher": [{ research: { premise_holds: true } }],
      "content-editor": [
        {
          review: {
            accuracy: true,
            clarity: true,
            voice: true,
            search_terms: true,
            structure: true,
            call_to_action: true,
            legal: true,
          },
        },
      ],
    },
    expected: {
      route: [
        "content-strategist",
        "content-researcher",
        "content-writer",
        "content-editor",
        "content-distributor",
      ],
      escalations: [],
      outcome: "completed",
    },
  },
  "false-premise": {
    kind: "escalation",
    input: { piece: { id: "C-542" } },
    outputs: { "content-researcher": [{ research: { premise_holds: false } }] },
    expected: {
      route: ["content-strategist", "content-researcher"],
      escalations: ["manager"],
      outcome: "escalated",
    },
  },
  "legal-hold": {
    kind: "escalation",
    input: { piece: { id: "C-543" } },
    outputs: {
      "content-researcher": [{ research: { premise_holds: true } }],
      "content-editor": [
        {
          review: {
            accuracy: true,
            clarity: true,
            voice: true,
            search_terms: true,
            structure: true,
            call_to_action: true,
            legal: false,
          },
        },
      ],
    },
    expected: {
      route: ["content-strategist", "content-researcher", "content-writer", "content-editor"],
      escalations: ["human"],
      outcome: "escalated",
    },
  },
  "inaccurate-draft": {
    kind: "escalation",
    input: { piece: { id: "C-544" } },
    outputs: {
      "content-researcher": [{ research: { premise_holds: true } }],
      "content-editor": [
        {
          review: {
            accuracy: false,
            clarity: true,
            voice: true,
            search_terms: true,
            structure: true,
            call_to_action: true,
            legal: true,
          },
        },
      ],
    },
    expected: {
      route: ["content-strategist", "content-researcher", "content-writer", "content-editor"],
      escalations: ["manager"],
      outcome: "escalated",
    },
  },
} satisfies Structure["scenarios"];
