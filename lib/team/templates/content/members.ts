import type { Structure } from "../structure";

const CRAFT_CHECKS = [
  "review.accuracy",
  "review.clarity",
  "review.voice",
  "review.search_terms",
  "review.structure",
  "review.call_to_action",
];

// A pipeline has no way back, so the editor mends what it can and a person takes the rest.

export const CONTENT_MEMBERS = {
  "content-strategist": {
    roleType: "coordinator",
    color: "blue",
    temperature: 0.5,
    tools: ["Read"],
    input: { required: ["piece.id"], optional: ["piece.topic"] },
    output: {
      required: [
        "brief.reader",
        "brief.angle",
        "brief.search_term",
        "brief.call_to_action",
        "brief.publish_on",
        "brief.channels",
      ],
      optional: ["brief.sensitive"],
    },
    triggers: [
      { kind: "event", value: "content.requested" },
      { kind: "schedule", value: "0 9 * * 1" },
    ],
    handoffs: [{ target: "content-researcher", data: ["piece", "brief"] }],
    escalations: {
      sensitive: {
        condition: "brief.sensitive",
        target: "manager",
        channel: "slack",
        slaMinutes: 480,
      },
    },
    criteria: {
      onTime: { target: ">= 90%", window: "90d" },
      planned: { target: ">= 4", window: "30d" },
    },
    failureModes: { overbooked: { alert: false }, duplicate: { alert: false } },
  },
  "content-researcher": {
    roleType: "data",
    color: "cyan",
    temperature: 0.2,
    tools: ["Read", "WebSearch", "WebFetch"],
    input: {
      required: ["piece.id", "brief.angle"],
      optional: ["brief.reader", "brief.search_term"],
    },
    output: {
      required: ["research.facts", "research.premise_holds"],
      optional: ["research.reader_questions"],
    },
    handoffs: [
      {
        condition: "research.premise_holds",
        target: "content-writer",
        data: ["piece", "brief", "research"],
      },
    ],
    escalations: {
      falsePremise: {
        condition: "research.premise_holds == false",
        target: "manager",
        channel: "slack",
        slaMinutes: 480,
      },
    },
    criteria: {
      sourced: { target: "100%", window: "30d" },
      struck: { target: "<= 3%", window: "90d" },
    },
    failureModes: { noOrigin: { alert: false }, fetchFails: { alert: false } },
  },
  "content-writer": {
    roleType: "specialist",
    color: "green",
    temperature: 0.7,
    tools: ["Read", "Write"],
    input: {
      required: ["piece.id", "brief.angle", "research.facts"],
      optional: [
        "brief.reader",
        "brief.search_term",
        "brief.call_to_action",
        "research.reader_questions",
      ],
    },
    output: { required: ["draft.path", "draft.headline"], optional: ["draft.needs_expert"] },
    handoffs: [{ target: "content-editor", data: ["piece", "brief", "research", "draft"] }],
    escalations: {
      needsExpert: {
        condition: "draft.needs_expert",
        target: "human",
        channel: "slack",
        slaMinutes: 1440,
      },
    },
    criteria: {
      passed: { target: ">= 80%", window: "90d" },
      readThrough: { target: ">= 45%", window: "90d" },
    },
    failureModes: { missingFact: { alert: false }, tooBig: { alert: false } },
  },
  "content-editor": {
    roleType: "validator",
    color: "red",
    temperature: 0.1,
    tools: ["Read", "Edit"],
    input: {
      required: ["piece.id", "draft.path"],
      optional: ["brief.reader", "brief.search_term", "brief.call_to_action", "research.facts"],
    },
    output: {
      required: [
        "review.accuracy",
        "review.clarity",
        "review.voice",
        "review.search_terms",
        "review.structure",
        "review.call_to_action",
        "review.legal",
      ],
      optional: ["review.notes"],
    },
    handoffs: [
      {
        condition: [...CRAFT_CHECKS, "review.legal"].join(" AND "),
        target: "content-distributor",
        data: ["piece", "brief", "draft", "review"],
      },
    ],
    escalations: {
      legal: {
        condition: "review.legal == false",
        target: "human",
        channel: "email",
        slaMinutes: 1440,
      },
      rework: {
        condition: CRAFT_CHECKS.map((check) => `${check} == false`).join(" OR "),
        target: "manager",
        channel: "slack",
        slaMinutes: 480,
      },
    },
    criteria: {
      corrections: { target: "<= 1%", window: "90d" },
      speed: { target: "<= 4 h", window: "30d" },
    },
    failureModes: { noEvidence: { alert: true }, noStyleGuide: { alert: false } },
  },
  "content-distributor": {
    roleType: "interface",
    color: "orange",
    temperature: 0.4,
    tools: ["Read"],
    input: {
      required: ["piece.id", "draft.path"],
      optional: ["draft.headline", "brief.publish_on", "brief.channels"],
    },
    output: { required: ["publication.urls"], optional: ["publication.wrong_version"] },
    escalations: {
      wrongVersion: {
        condition: "publication.wrong_version",
        target: "human",
        channel: "slack",
        slaMinutes: 30,
      },
    },
    criteria: {
      punctual: { target: ">= 98%", window: "30d" },
      links: { target: "100%", window: "30d" },
    },
    failureModes: { cmsDown: { alert: true }, channelRefuses: { alert: false } },
  },
} satisfies Structure["members"];
