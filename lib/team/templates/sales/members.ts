import { LEAD_SCORE_ID } from "@/lib/catalog/formula/lead-score";
import type { Structure } from "../structure";

const ENGAGED = "engagement.opens >= 3 OR engagement.clicks >= 1 OR engagement.replied";
const UNDECIDED = "strategy.outcome == null";

// A spoke hands back only once it has set a field that closes the router's way to it, so no
// lead can go round for ever.

export const SALES_MEMBERS = {
  "lead-router": {
    roleType: "coordinator",
    color: "blue",
    temperature: 0,
    tools: ["Read"],
    input: {
      required: ["lead.id"],
      optional: [
        "lead.company",
        "lead.message",
        "lead.score",
        "lead.assessed",
        "lead.idle_hours",
        "deal.value",
        "engagement.opens",
        "engagement.clicks",
        "engagement.replied",
        "nurture.finished",
        "strategy.outcome",
        "proposal.ready",
      ],
    },
    output: { required: ["routing.note"] },
    triggers: [
      { kind: "event", value: "lead.created" },
      { kind: "condition", value: "lead.idle_hours >= 72" },
      { kind: "schedule", value: "0 8 * * *" },
    ],
    handoffs: [
      {
        condition: `(lead.score == null OR (lead.score < 50 AND NOT lead.assessed)) AND ${UNDECIDED}`,
        target: "lead-qualifier",
        data: ["lead", "routing"],
      },
      {
        condition: `lead.score >= 50 AND lead.score < 80 AND NOT (${ENGAGED} OR nurture.finished) AND ${UNDECIDED}`,
        target: "lead-nurturer",
        data: ["lead", "engagement", "routing"],
      },
      {
        condition: `lead.score >= 80 AND ${UNDECIDED}`,
        target: "deal-strategist",
        data: ["lead", "deal", "routing"],
      },
      {
        condition: `(${ENGAGED}) AND lead.score >= 50 AND lead.score < 80 AND ${UNDECIDED}`,
        target: "deal-strategist",
        data: ["lead", "deal", "engagement", "routing"],
      },
      {
        condition: 'strategy.outcome == "won" AND NOT proposal.ready',
        target: "proposal-writer",
        data: ["lead", "deal", "strategy", "routing"],
      },
    ],
    doneWhen:
      '(lead.assessed AND lead.score < 50) OR nurture.finished OR strategy.outcome == "lost" OR proposal.ready',
    escalations: {
      largeDeal: {
        condition: "deal.value > 100000",
        target: "human",
        channel: "slack",
        slaMinutes: 60,
      },
      stalled: {
        condition: "lead.idle_hours >= 72",
        target: "manager",
        channel: "email",
        slaMinutes: 480,
      },
    },
    criteria: {
      speed: { target: "<= 5 min", window: "7d" },
      rerouted: { target: "<= 3%", window: "30d" },
    },
    failureModes: { crmDown: { alert: true }, duplicate: { alert: false } },
  },
  "lead-qualifier": {
    roleType: "specialist",
    color: "cyan",
    temperature: 0.1,
    tools: ["Read", "WebSearch", "WebFetch", LEAD_SCORE_ID],
    bindings: [{ id: LEAD_SCORE_ID, required: true }],
    computedOutputs: [{ label: "score", tool: LEAD_SCORE_ID }],
    input: {
      required: ["lead.id"],
      optional: ["lead.company", "lead.message", "lead.score", "routing.note"],
    },
    output: {
      required: ["lead.score", "lead.assessed", "bant.unknowns"],
      optional: ["bant.budget", "bant.authority", "bant.need", "bant.timeline"],
    },
    handoffs: [
      {
        condition: "lead.assessed AND lead.score != null",
        target: "lead-router",
        data: ["lead", "bant"],
      },
    ],
    escalations: {
      noBuyer: {
        condition: "bant.need >= 20 AND bant.authority < 10",
        target: "human",
        channel: "slack",
        slaMinutes: 1440,
      },
    },
    criteria: {
      accepted: { target: ">= 80%", window: "30d" },
      speed: { target: "<= 15 min", window: "7d" },
    },
    failureModes: { thinData: { alert: false }, wrongCompany: { alert: false } },
  },
  "lead-nurturer": {
    roleType: "interface",
    color: "green",
    temperature: 0.6,
    tools: ["Read"],
    input: {
      required: ["lead.id"],
      optional: [
        "lead.company",
        "lead.message",
        "engagement.opens",
        "engagement.clicks",
        "engagement.replied",
        "routing.note",
      ],
    },
    output: {
      required: [
        "nurture.touches",
        "nurture.finished",
        "engagement.opens",
        "engagement.clicks",
        "engagement.replied",
      ],
      optional: ["nurture.complaint"],
    },
    triggers: [{ kind: "schedule", value: "0 9 * * 1-5" }],
    handoffs: [
      {
        condition: `${ENGAGED} OR nurture.finished`,
        target: "lead-router",
        data: ["lead", "engagement", "nurture"],
      },
    ],
    escalations: {
      complaint: {
        condition: "nurture.complaint",
        target: "manager",
        channel: "email",
        slaMinutes: 240,
      },
    },
    criteria: {
      engaged: { target: ">= 20%", window: "90d" },
      unsubscribed: { target: "<= 0.5%", window: "30d" },
    },
    failureModes: { bounce: { alert: false }, mailerDown: { alert: true } },
  },
  "deal-strategist": {
    roleType: "specialist",
    color: "purple",
    temperature: 0.4,
    tools: ["Read", "WebSearch"],
    input: {
      required: ["lead.id"],
      optional: ["lead.company", "lead.message", "lead.score", "deal.value", "routing.note"],
    },
    output: { required: ["strategy.plan"], optional: ["strategy.outcome", "deal.value"] },
    handoffs: [
      {
        condition: "strategy.outcome != null",
        target: "lead-router",
        data: ["lead", "deal", "strategy"],
      },
    ],
    escalations: {
      largeLoss: {
        condition: 'strategy.outcome == "lost" AND deal.value > 100000',
        target: "manager",
        channel: "email",
        slaMinutes: 1440,
      },
    },
    criteria: {
      winRate: { target: ">= 25%", window: "90d" },
      nextStep: { target: ">= 95%", window: "7d" },
    },
    failureModes: { silentChampion: { alert: false }, unknownRival: { alert: false } },
  },
  "proposal-writer": {
    roleType: "specialist",
    color: "orange",
    temperature: 0.3,
    tools: ["Read", "Write"],
    input: {
      required: ["lead.id"],
      optional: ["lead.company", "deal.value", "strategy.plan", "routing.note"],
    },
    output: { required: ["proposal.ready", "proposal.custom_terms"], optional: ["proposal.path"] },
    handoffs: [{ condition: "proposal.ready", target: "lead-router", data: ["lead", "proposal"] }],
    escalations: {
      customTerms: {
        condition: "proposal.custom_terms",
        target: "manager",
        channel: "email",
        slaMinutes: 480,
      },
    },
    criteria: {
      turnaround: { target: "<= 24 h", window: "30d" },
      priceErrors: { target: "0", window: "90d" },
    },
    failureModes: { noPrice: { alert: true }, scopeConflict: { alert: false } },
  },
} satisfies Structure["members"];
