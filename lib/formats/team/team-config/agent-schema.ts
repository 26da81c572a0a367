import { z } from "zod";
import { jsonRecord, optionalNumber } from "@/lib/team/blanks";
import { escalationSchema, handoffSchema, memberSchema } from "@/lib/team/member";
import {
  ALERT_SEVERITIES,
  CHANNELS,
  ESCALATION_TARGETS,
  LOG_LEVELS,
  ROLE_TYPES,
} from "@/lib/team/vocabulary";
import { isRecord, stringOf } from "../../json";
import { loosely } from "../shape/shape";
import { choice, list, minutes, names, optionalWords, record, words } from "./file-blanks";
import {
  agentForm,
  commaList,
  handoffForm,
  oneOf,
  toolList,
  triggerForm,
  triggerList,
  wordFor,
} from "./short-forms";
import { longSchema } from "./short-schema";

/** The same field means the same here as in the model, and is explained in the same words. */
function like<Schema extends z.ZodType>(field: z.ZodType, schema: Schema): Schema {
  return schema.describe(field.description ?? "");
}

const member = memberSchema.shape;
const schema = loosely(jsonRecord, { expand: longSchema }).nullable().default(null);
const channel = loosely(words, { expand: oneOf(CHANNELS) });
const toolName = loosely(z.string(), {
  expand: (tool) => (isRecord(tool) && Object.keys(tool).length === 1 ? (tool.name ?? tool) : tool),
});

const trigger = record(
  {
    event: optionalWords.describe("An event's name."),
    schedule: optionalWords.describe("A cron line."),
    condition: optionalWords.describe("A condition on the input."),
  },
  {
    expand: triggerForm,
    aliases: { event: ["on"], schedule: ["cron"], condition: ["when", "if"] },
  },
);

const handoff = record(
  {
    condition: like(handoffSchema.shape.condition, words),
    target: like(handoffSchema.shape.target, words),
    data: like(handoffSchema.shape.data, names),
  },
  {
    expand: handoffForm,
    aliases: {
      condition: ["when", "if"],
      target: ["to", "agent", "target_agent", "next"],
      data: ["fields", "payload"],
    },
  },
);

const escalation = record(
  {
    condition: like(escalationSchema.shape.condition, words),
    target: like(
      escalationSchema.shape.target,
      loosely(optionalWords, { expand: oneOf(ESCALATION_TARGETS) }),
    ),
    person: like(escalationSchema.shape.person, words),
    channel: like(escalationSchema.shape.channel, channel),
    message: like(escalationSchema.shape.message, words),
    sla_minutes: like(escalationSchema.shape.slaMinutes, minutes),
  },
  {
    expand: wordFor("condition"),
    aliases: { condition: ["when", "if"], target: ["to"], channel: ["via"], sla_minutes: ["sla"] },
  },
);

const alert = record(
  { condition: words, channel, severity: choice(ALERT_SEVERITIES, { warning: ["warn"] }) },
  { expand: wordFor("condition") },
);

const criterion = record(
  { metric: words, target: words, measurement_window: words },
  { expand: wordFor("metric"), aliases: { measurement_window: ["window"] } },
);

const failureMode = record(
  { scenario: words, recovery: words, alert: z.boolean().nullable().default(null) },
  { expand: wordFor("scenario"), aliases: { scenario: ["failure", "mode"] } },
);

export const agentSchema = record(
  {
    id: like(member.id, words),
    role: like(member.role, words),
    role_type: choice(ROLE_TYPES).describe("Left out, it is inferred from the id and the role."),
    description: like(member.description, words),
    tools: like(
      member.tools,
      loosely(z.array(toolName), { expand: toolList }).nullable().default(null),
    ),
    model: like(member.model, optionalWords),
    temperature: like(member.temperature, optionalNumber),
    max_tokens: optionalNumber,
    system_prompt: words.describe("Its instructions, or the path of a file that holds them."),
    input_schema: like(member.inputSchema, schema),
    output_schema: like(member.outputSchema, schema),
    triggers: like(member.triggers, list(trigger, { expand: triggerList })),
    handoff_rules: like(
      member.handoffs,
      list(handoff, {
        expand: (rules) => (/^[\w\s,-]*$/.test(stringOf(rules)) ? commaList(rules) : rules),
      }),
    ),
    done_when: like(member.doneWhen, words),
    escalation: like(member.escalations, list(escalation)),
    rate_limits: record({
      requests_per_minute: optionalNumber,
      tokens_per_minute: optionalNumber,
    }).prefault({}),
    monitoring: record({
      log_level: choice(LOG_LEVELS, { warn: ["warning"] }),
      metrics: names,
      alerts: list(alert),
    }).prefault({}),
    success_criteria: list(criterion, { keyedBy: ["metric", "target"] }),
    failure_modes: list(failureMode, { keyedBy: ["scenario", "recovery"] }),
  },
  {
    expand: agentForm,
    aliases: {
      id: ["agent_id", "name"],
      role: ["title", "name"],
      tools: ["allowed_tools"],
      system_prompt: ["prompt", "instructions", "prompt_file", "prompt_path", "system_prompt_file"],
      input_schema: ["input", "inputs"],
      output_schema: ["output", "outputs"],
      triggers: ["trigger"],
      handoff_rules: ["handoffs", "handoff", "handoff_to", "hands_off_to"],
      escalation: ["escalations", "escalation_rules"],
    },
  },
);
export type AgentEntry = z.infer<typeof agentSchema>;
