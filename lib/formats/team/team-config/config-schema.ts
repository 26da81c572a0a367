import { z } from "zod";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { optionalNumber } from "@/lib/team/blanks";
import {
  CONTEXT_STORE_TYPES,
  FAILURE_POLICIES,
  PATTERNS,
  PERMISSIONS,
  STORE_TYPES,
} from "@/lib/team/vocabulary";
import { loosely, shapeOf } from "../shape/shape";
import { agentSchema } from "./agent-schema";
import { choice, list, names, optionalWords, record, seconds, share, words } from "./file-blanks";
import { permissionList, wordFor } from "./short-forms";

export const CONFIG_VERSION = "1.0";

const team = record(
  {
    name: words.describe("What people call it, in any script."),
    description: words.describe("What it does, in a line."),
    language: choice(LANGUAGES).describe("The language of the text made for it."),
    created: optionalWords.describe("ISO 8601."),
    updated: optionalWords.describe("ISO 8601."),
    owner: words,
    communication_pattern: choice(PATTERNS, {
      "hub-and-spoke": ["hub-spoke", "hub & spoke", "hub", "star", "hierarchical", "supervisor"],
      pipeline: ["sequential", "chain", "linear"],
      mesh: ["peer-to-peer", "network"],
      broadcast: ["pub-sub", "publish-subscribe", "fan-out"],
    }).describe("How work moves between the members."),
    max_concurrent_tasks: optionalNumber,
    timeout_seconds: seconds,
    retry_policy: record({
      max_retries: optionalNumber,
      backoff_multiplier: optionalNumber,
      max_backoff_seconds: seconds,
    }).prefault({}),
  },
  {
    expand: wordFor("name"),
    aliases: {
      name: ["team_name"],
      communication_pattern: ["pattern"],
      timeout_seconds: ["timeout"],
    },
  },
);

const coordinator = record(
  {
    agent_id: optionalWords.describe("The id of the member that receives the work."),
    health_check_interval: seconds.describe("In seconds."),
    rebalance_threshold: share,
  },
  { expand: wordFor("agent_id"), aliases: { agent_id: ["id", "agent", "name"] } },
);

const step = record(
  {
    agent: words,
    action: words,
    input_from: words.describe("`trigger`, a member, a data store or `shared_context`."),
    output_to: words.describe("A member, a data store or `shared_context`."),
    timeout: seconds.describe("In seconds."),
    on_failure: choice(FAILURE_POLICIES),
  },
  {
    expand: wordFor("agent"),
    aliases: { agent: ["agent_id", "member"], timeout: ["timeout_seconds"] },
  },
);

const workflow = record({ name: words, description: words, trigger: words, steps: list(step) });

const dataStore = record(
  {
    name: words,
    type: choice(STORE_TYPES, { database: ["db"] }),
    connection: words.describe("A reference to an environment variable, never a key."),
    access: names.describe("The members or role types that may use it."),
  },
  { expand: wordFor("name") },
);

const grant = record({
  agent: words.describe("A member's id, or a role type."),
  permissions: loosely(z.array(z.enum(PERMISSIONS)), { expand: permissionList }).default(() => []),
});

/** `team-config.yaml` in its own names, with the looser forms that people write. */
export const configSchema = record(
  {
    version: optionalWords.describe("The version of this file's format."),
    team: team.prefault({}),
    coordinator: coordinator.prefault({}),
    agents: list(agentSchema, { keyedBy: ["id", "description"] }),
    workflows: list(workflow, { keyedBy: ["name", "steps"] }),
    shared_resources: record({
      knowledge_base: words,
      templates: words,
      credentials: words,
      data_stores: list(dataStore, { keyedBy: ["name", "connection"] }),
    }).prefault({}),
    scaling: record({
      min_instances: optionalNumber,
      max_instances: optionalNumber,
      scale_up_threshold: share,
      scale_down_threshold: share,
      cooldown_seconds: seconds,
    }).prefault({}),
    shared_context: record({
      store_type: choice(CONTEXT_STORE_TYPES),
      path: words,
      ttl_seconds: seconds,
      access_control: list(grant, { keyedBy: ["agent", "permissions"] }),
    })
      .nullable()
      .default(null),
  },
  { aliases: { agents: ["members"], workflows: ["workflow"] } },
);
export type Config = z.infer<typeof configSchema>;

export const CONFIG_SHAPE = shapeOf(configSchema);
