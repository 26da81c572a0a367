import type { Structure } from "../structure";

export const SALES_SCENARIOS = {
  "new-lead-to-proposal": {
    kind: "happy",
    trigger: "lead.created",
    input: { lead: { id: "L-1042" }, deal: { value: 48_000 } },
    outputs: {
      "lead-qualifier": [{ lead: { score: 85, assessed: true } }],
      "deal-strategist": [{ strategy: { outcome: "won" } }],
      "proposal-writer": [{ proposal: { ready: true } }],
    },
    expected: {
      route: [
        "lead-router",
        "lead-qualifier",
        "lead-router",
        "deal-strategist",
        "lead-router",
        "proposal-writer",
        "lead-router",
      ],
      escalations: [],
      outcome: "completed",
    },
  },
  "thin-lead-warms-up": {
    kind: "happy",
    input: { lead: { id: "L-1043" } },
    outputs: {
      "lead-qualifier": [{ lead: { score: 50, assessed: true } }],
      "lead-nurturer": [{ nurture: { touches: 3 }, engagement: { opens: 3 } }],
    },
    expected: {
      route: [
        "lead-router",
        "lead-qualifier",
        "lead-router",
        "lead-nurturer",
        "lead-router",
        "deal-strategist",
      ],
      escalations: [],
      outcome: "waiting",
    },
  },
  "low-score-twice": {
    kind: "custom",
    input: { lead: { id: "L-1044", score: 30 } },
    outputs: { "lead-qualifier": [{ lead: { score: 35, assessed: true } }] },
    expected: {
      route: ["lead-router", "lead-qualifier", "lead-router"],
      escalations: [],
      outcome: "completed",
    },
  },
  "six-touches-unanswered": {
    kind: "custom",
    input: { lead: { id: "L-1045", score: 65 } },
    outputs: {
      "lead-nurturer": [{ nurture: { touches: 6, finished: true }, engagement: { opens: 2 } }],
    },
    expected: {
      route: ["lead-router", "lead-nurturer", "lead-router"],
      escalations: [],
      outcome: "completed",
    },
  },
  "fractional-score": {
    kind: "boundary",
    input: { lead: { id: "L-1046", score: 79.5 } },
    expected: { route: ["lead-router", "lead-nurturer"], escalations: [], outcome: "waiting" },
  },
  "large-deal": {
    kind: "escalation",
    input: { lead: { id: "L-1047", score: 80 }, deal: { value: 100_001 } },
    expected: {
      route: ["lead-router", "deal-strategist"],
      escalations: ["human"],
      outcome: "waiting",
    },
  },
} satisfies Structure["scenarios"];
