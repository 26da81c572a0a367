import { FLAG, oneOf, rowsOf, TEXT, TEXTS } from "../field-schemas";
import { type Structure, variable } from "../structure";
import { RESEARCH_MEMBERS } from "./members";
import { RESEARCH_SCENARIOS } from "./scenarios";

export const RESEARCH = {
  pattern: "mesh",
  coordinator: "research-director",
  fields: {
    "question.id": { ...TEXT, examples: ["Q-301"] },
    "question.text": TEXT,
    "question.decision": TEXT,
    "question.sensitive": FLAG,
    "plan.for_sources": TEXTS,
    "plan.for_data": TEXTS,
    "sources.claims": rowsOf({ claim: TEXT, quote: TEXT, url: TEXT, published: TEXT }),
    "sources.followed_up": FLAG,
    "sources.paywalled": FLAG,
    "analysis.results": rowsOf({ figure: TEXT, range: TEXT, method: TEXT }),
    "analysis.needs_source": FLAG,
    "analysis.personal_data": FLAG,
    "analysis.missing": TEXTS,
    "report.path": TEXT,
    "report.status": oneOf("final", "gaps"),
    "report.confidence": oneOf("high", "medium", "low"),
    "report.gaps": TEXTS,
    "report.contradiction": FLAG,
  },
  members: RESEARCH_MEMBERS,
  workflows: {
    study: {
      trigger: "research.requested",
      steps: {
        split: {
          member: "research-director",
          inputFrom: "trigger",
          outputTo: "shared_context",
          timeoutSeconds: 300,
          onFailure: "retry",
        },
        search: {
          member: "web-researcher",
          inputFrom: "shared_context",
          outputTo: "report-writer",
          timeoutSeconds: 1800,
          onFailure: "retry",
        },
        analyse: {
          member: "data-analyst",
          inputFrom: "warehouse",
          outputTo: "report-writer",
          timeoutSeconds: 1800,
          onFailure: "skip",
        },
        synthesise: {
          member: "report-writer",
          inputFrom: "shared_context",
          outputTo: "research-director",
          timeoutSeconds: 1200,
          onFailure: "escalate",
        },
        accept: {
          member: "research-director",
          inputFrom: "report-writer",
          outputTo: "reports",
          timeoutSeconds: 300,
          onFailure: "escalate",
        },
      },
    },
    review: {
      trigger: "0 9 * * 1",
      steps: {
        review: {
          member: "research-director",
          inputFrom: "reports",
          outputTo: "shared_context",
          timeoutSeconds: 300,
          onFailure: "escalate",
        },
      },
    },
  },
  dataStores: [
    {
      name: "warehouse",
      type: "database",
      connection: variable("WAREHOUSE_READ_URL"),
      access: ["data-analyst"],
    },
    {
      name: "reports",
      type: "file",
      connection: variable("REPORTS_PATH"),
      access: ["research-director", "web-researcher", "report-writer"],
    },
  ],
  sharedContext: {
    storeType: "file",
    path: "shared/research-context.json",
    ttlSeconds: 1_209_600,
    access: [
      { member: "research-director", permissions: ["read", "write", "delete"] },
      { member: "web-researcher", permissions: ["read", "write"] },
      { member: "data-analyst", permissions: ["read", "write"] },
      { member: "report-writer", permissions: ["read", "write"] },
    ],
  },
  policies: {
    maxConcurrentTasks: 4,
    timeoutSeconds: 3600,
    maxRetries: 2,
    backoffMultiplier: 2,
    maxBackoffSeconds: 120,
    healthCheckSeconds: 120,
    rebalanceThreshold: 0.8,
  },
  scenarios: RESEARCH_SCENARIOS,
} satisfies Structure;
