import { type Agent, type AgentChange, blankAgent } from "@/lib/agent/agent";
import { triggerCases } from "./trigger-cases";

const agent = (change: AgentChange): Agent => ({
  ...blankAgent(),
  prompt: "You answer for one part of the stack.\n\nSay what you checked.",
  tools: { allow: ["Read", "Grep"], deny: [] },
  ...change,
});

export const DB_PROMPTS = [
  "Design a schema for the orders table",
  "Write a migration that renames a column",
  "Set up replication and nightly backups for Postgres",
];
export const TUNER_PROMPTS = [
  "Why is this slow query taking nine seconds?",
  "Read this EXPLAIN plan for a slow query",
  "Which index would speed up this query plan?",
];
const STRANGERS = ["Bake rye bread", "Restring my violin", "Prune the roses"];

export const DB_EXPERT = agent({
  name: "db-expert",
  description:
    "Looks after the Postgres database: schema design, migrations, replication and backups, and also a slow query, its plan and an index. Use for data storage.",
  triggerCases: triggerCases(DB_PROMPTS, STRANGERS),
});

export const COPYWRITER = agent({
  name: "copywriter",
  description: "Writes landing page copy, headlines and newsletters. Use for marketing text.",
  triggerCases: triggerCases(
    [
      "Write a headline for the landing page",
      "Draft the May marketing newsletter",
      "Punch up this landing page copy",
    ],
    STRANGERS,
  ),
});

/** It claims the whole of db-expert's work, in the very words of that one's prompts. */
export const THIEF = agent({
  name: "query-tuner",
  description:
    "Speeds up a slow query. TRIGGER for: slow query, EXPLAIN plan, index, design a schema for a table, write a migration, rename a column, replication, nightly backups.",
  triggerCases: triggerCases(TUNER_PROMPTS, STRANGERS),
});

export const NARROWED = "Speeds up a slow query. TRIGGER for: slow query, EXPLAIN plan, index.";
export const CLAUSE = { id: "db-expert", topic: "slow query, query plan, index", prompts: [] };
