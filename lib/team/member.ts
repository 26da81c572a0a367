import { z } from "zod";
import { bindingSchema, computedOutputSchema } from "@/lib/catalog/binding";
import { hostKeys, jsonRecord, listOf, optionalNumber, optionalText, text } from "./blanks";
import {
  ALERT_SEVERITIES,
  LOG_LEVELS,
  ROLE_TYPES,
  SOURCE_TYPES,
  TRIGGER_KINDS,
} from "./vocabulary";

export const triggerSchema = z.object({
  kind: z.enum(TRIGGER_KINDS).default("event"),
  value: text.describe("An event's name, a cron line or a condition."),
});
export type Trigger = z.infer<typeof triggerSchema>;

export const handoffSchema = z.object({
  condition: text.describe("When the work is handed on. Left out, always."),
  target: text.describe("The id of the member that takes it."),
  data: listOf(z.string()).describe("The fields that go with it. Left out, all of them."),
});
export type Handoff = z.infer<typeof handoffSchema>;

export const escalationSchema = z.object({
  condition: text.describe("When a person is called in."),
  target: z.string().default("human").describe("Who: human, manager or on-call."),
  person: text.describe("Which one, by title or name: the team lead, Priya. Left out, any."),
  channel: text.describe("How: slack, email or pagerduty."),
  message: text.describe("What they are told."),
  slaMinutes: optionalNumber.describe("How soon they must answer."),
});
export type Escalation = z.infer<typeof escalationSchema>;

export const criterionSchema = z.object({ metric: text, target: text, window: text });
export type Criterion = z.infer<typeof criterionSchema>;

export const failureModeSchema = z.object({
  scenario: text,
  recovery: text,
  alert: z.boolean().default(false).describe("Whether a person is told."),
});

export const skillSchema = z.object({
  id: text,
  source: text.describe(
    "owner/repo for github, an address for git, an id for cloud-hub, a folder or nothing for local.",
  ),
  sourceType: z.enum(SOURCE_TYPES).nullable().default(null),
  skillPath: text,
  verified: z.boolean().default(false).describe("Whether it was found at its source."),
});
export type Skill = z.infer<typeof skillSchema>;

export const alertSchema = z.object({
  condition: text,
  channel: text,
  severity: z.enum(ALERT_SEVERITIES).default("warning"),
});

export const pinSchema = z.object({ slug: z.string(), version: z.int32() });
export type Pin = z.infer<typeof pinSchema>;

/** An agent, and its contract in the team. The long texts come last, where they hide nothing. */
export const memberSchema = z.object({
  id: text.describe("A slug, by which handoffs and workflows name it."),
  role: text.describe("Its title, in any script."),
  roleType: z.enum(ROLE_TYPES).default("specialist"),
  description: text.describe("What it answers for, in a line."),
  library: pinSchema
    .nullable()
    .default(null)
    .describe("The library agent and version that its prompt, tools and model are copied from."),
  tools: z
    .object({ allow: z.array(z.string()).nullable().default(null), deny: listOf(z.string()) })
    .prefault({})
    .describe("The tools it may use. Left out, it inherits every tool."),
  model: optionalText.describe("Left out, it inherits the host's."),
  temperature: optionalNumber.describe("From 0 to 1."),
  maxTokens: optionalNumber,
  color: optionalText,
  skills: listOf(skillSchema),
  bindings: listOf(bindingSchema).describe("What it needs from the catalog."),
  computedOutputs: listOf(computedOutputSchema).describe("The numbers that a tool must compute."),
  inputSchema: jsonRecord.nullable().default(null).describe("A JSON Schema of what it needs."),
  outputSchema: jsonRecord.nullable().default(null).describe("A JSON Schema of what it adds."),
  triggers: listOf(triggerSchema).describe("What starts work at this member."),
  handoffs: listOf(handoffSchema).describe("Where its work goes next."),
  doneWhen: text.describe("When the work ends with this member, and goes to no other."),
  escalations: listOf(escalationSchema).describe("When it calls in a person."),
  successCriteria: listOf(criterionSchema),
  failureModes: listOf(failureModeSchema),
  rateLimits: z
    .object({ requestsPerMinute: optionalNumber, tokensPerMinute: optionalNumber })
    .prefault({}),
  monitoring: z
    .object({
      logLevel: z.enum(LOG_LEVELS).nullable().default(null),
      metrics: listOf(z.string()),
      alerts: listOf(alertSchema),
    })
    .prefault({}),
  hosts: hostKeys,
  /** Markdown with `## Personality`, `## Working Style` and `## Principles`, and no title. */
  soul: text.describe("How it thinks and talks."),
  /** Markdown with LF line ends, and no blank lines or line break at either end. */
  prompt: text.describe("Its instructions, in Markdown."),
});
export type Member = z.infer<typeof memberSchema>;
export type MemberInput = z.input<typeof memberSchema>;

export function makeMember(member: MemberInput = {}): Member {
  return memberSchema.parse(member);
}
