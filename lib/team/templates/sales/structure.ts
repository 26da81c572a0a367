import { AMOUNT, COUNT, FLAG, oneOf, TEXT, TEXTS } from "../field-schemas";
import { type Structure, variable } from "../structure";
import { SALES_MEMBERS } from "./members";
import { SALES_SCENARIOS } from "./scenarios";

export const SALES = {
  pattern: "hub-and-spoke",
  coordinator: "lead-router",
  fields: {
    "lead.id": { ...TEXT, examples: ["L-1001"] },
    "lead.company": TEXT,
    "lead.message": TEXT,
    "lead.score": { type: "number", minimum: 0, maximum: 100 },
    "lead.assessed": FLAG,
    "lead.idle_hours": AMOUNT,
    "routing.note": TEXT,
    "bant.budget": { type: "integer", minimum: 0, maximum: 25 },
    "bant.authority": { type: "integer", minimum: 0, maximum: 25 },
    "bant.need": { type: "integer", minimum: 0, maximum: 25 },
    "bant.timeline": { type: "integer", minimum: 0, maximum: 25 },
    "bant.unknowns": TEXTS,
    "engagement.opens": COUNT,
    "engagement.clicks": COUNT,
    "engagement.replied": FLAG,
    "nurture.touches": { type: "integer", minimum: 0, maximum: 6 },
    "nurture.finished": FLAG,
    "nurture.complaint": FLAG,
    "deal.value": AMOUNT,
    "strategy.outcome": oneOf("won", "lost"),
    "strategy.plan": TEXT,
    "proposal.ready": FLAG,
    "proposal.custom_terms": FLAG,
    "proposal.path": TEXT,
  },
  members: SALES_MEMBERS,
  workflows: {
    inbound: {
      trigger: "lead.created",
      steps: {
        receive: {
          member: "lead-router",
          inputFrom: "trigger",
          outputTo: "lead-qualifier",
          timeoutSeconds: 60,
          onFailure: "retry",
        },
        score: {
          member: "lead-qualifier",
          inputFrom: "lead-router",
          outputTo: "lead-router",
          timeoutSeconds: 600,
          onFailure: "retry",
        },
        assign: {
          member: "lead-router",
          inputFrom: "lead-qualifier",
          outputTo: "deal-strategist",
          timeoutSeconds: 60,
          onFailure: "retry",
        },
        plan: {
          member: "deal-strategist",
          inputFrom: "lead-router",
          outputTo: "lead-router",
          timeoutSeconds: 900,
          onFailure: "escalate",
        },
        commission: {
          member: "lead-router",
          inputFrom: "deal-strategist",
          outputTo: "proposal-writer",
          timeoutSeconds: 60,
          onFailure: "retry",
        },
        draft: {
          member: "proposal-writer",
          inputFrom: "lead-router",
          outputTo: "crm",
          timeoutSeconds: 1200,
          onFailure: "escalate",
        },
      },
    },
    nurture: {
      trigger: "0 9 * * 1-5",
      steps: {
        touch: {
          member: "lead-nurturer",
          inputFrom: "mailer",
          outputTo: "lead-router",
          timeoutSeconds: 600,
          onFailure: "retry",
        },
        record: {
          member: "lead-router",
          inputFrom: "lead-nurturer",
          outputTo: "shared_context",
          timeoutSeconds: 60,
          onFailure: "retry",
        },
      },
    },
    review: {
      trigger: "0 8 * * *",
      steps: {
        sweep: {
          member: "lead-router",
          inputFrom: "crm",
          outputTo: "shared_context",
          timeoutSeconds: 300,
          onFailure: "escalate",
        },
      },
    },
  },
  dataStores: [
    {
      name: "crm",
      type: "api",
      connection: variable("CRM_API_URL"),
      access: [
        "lead-router",
        "lead-qualifier",
        "lead-nurturer",
        "deal-strategist",
        "proposal-writer",
      ],
    },
    {
      name: "mailer",
      type: "api",
      connection: variable("MAILER_API_URL"),
      access: ["lead-nurturer"],
    },
    {
      name: "price-book",
      type: "database",
      connection: variable("PRICE_BOOK_URL"),
      access: ["deal-strategist", "proposal-writer"],
    },
  ],
  sharedContext: {
    storeType: "file",
    path: "shared/sales-context.json",
    ttlSeconds: 5_184_000,
    access: [
      { member: "lead-router", permissions: ["read", "write", "delete"] },
      { member: "lead-qualifier", permissions: ["read", "write"] },
      { member: "lead-nurturer", permissions: ["read", "write"] },
      { member: "deal-strategist", permissions: ["read", "write"] },
      { member: "proposal-writer", permissions: ["read", "write"] },
    ],
  },
  policies: {
    maxConcurrentTasks: 10,
    timeoutSeconds: 1800,
    maxRetries: 3,
    backoffMultiplier: 2,
    maxBackoffSeconds: 120,
    healthCheckSeconds: 60,
    rebalanceThreshold: 0.8,
  },
  scenarios: SALES_SCENARIOS,
} satisfies Structure;
