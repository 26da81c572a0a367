import { z } from "zod";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { behaviourCaseSchema } from "@/lib/behaviour/behaviour-case";
import { templatingSchema } from "@/lib/catalog/template/templating";
import { hostKeys, listOf, optionalNumber, optionalText, text } from "./blanks";
import { discoverySchema } from "./discovery";
import { type Member, memberSchema } from "./member";
import { scenarioSchema } from "./scenario";
import {
  CONTEXT_STORE_TYPES,
  FAILURE_POLICIES,
  PATTERNS,
  PERMISSIONS,
  STORE_TYPES,
} from "./vocabulary";

export const stepSchema = z.object({
  member: text,
  action: text,
  inputFrom: text.describe("`trigger`, a member, a data store or `shared_context`."),
  outputTo: text.describe("A member, a data store or `shared_context`."),
  timeoutSeconds: optionalNumber,
  onFailure: z.enum(FAILURE_POLICIES).nullable().default(null),
});
export type Step = z.infer<typeof stepSchema>;

export const workflowSchema = z.object({
  name: text,
  description: text,
  trigger: text,
  steps: listOf(stepSchema),
});
export type Workflow = z.infer<typeof workflowSchema>;

export const dataStoreSchema = z.object({
  name: text,
  type: z.enum(STORE_TYPES).default("api"),
  connection: text.describe("A reference to an environment variable, never a key."),
  access: listOf(z.string()).describe("The members or role types that may use it."),
});
export type DataStore = z.infer<typeof dataStoreSchema>;

export const grantSchema = z.object({
  member: text.describe("A member's id, or a role type."),
  permissions: listOf(z.enum(PERMISSIONS)),
});

export const sharedContextSchema = z.object({
  storeType: z.enum(CONTEXT_STORE_TYPES).default("file"),
  path: text,
  ttlSeconds: z.number().default(86_400),
  access: listOf(grantSchema),
});

export const teamSchema = z.object({
  name: text.describe("What people call it, in any script."),
  description: text.describe("What it does, in a line."),
  language: z.enum(LANGUAGES).default("en").describe("The language of the text made for it."),
  version: optionalText.describe("The version that a package or plugin declares."),
  owner: text,
  created: optionalText.describe("ISO 8601."),
  updated: optionalText.describe("ISO 8601."),
  pattern: z.enum(PATTERNS).default("hub-and-spoke"),
  coordinator: optionalText.describe("The id of the member that receives the work."),
  mission: text.describe("Why it exists and how its members work together, in Markdown."),
  members: listOf(memberSchema),
  workflows: listOf(workflowSchema),
  policies: z
    .object({
      maxConcurrentTasks: optionalNumber,
      timeoutSeconds: optionalNumber,
      maxRetries: optionalNumber,
      backoffMultiplier: optionalNumber,
      maxBackoffSeconds: optionalNumber,
      healthCheckSeconds: optionalNumber,
      rebalanceThreshold: optionalNumber,
    })
    .prefault({}),
  scaling: z
    .object({
      minInstances: z.number().default(1),
      maxInstances: z.number().default(5),
      scaleUpThreshold: z.number().default(0.8),
      scaleDownThreshold: z.number().default(0.2),
      cooldownSeconds: z.number().default(300),
    })
    .prefault({}),
  resources: z
    .object({
      knowledgeBase: text,
      templates: text,
      credentials: text,
      dataStores: listOf(dataStoreSchema),
    })
    .prefault({}),
  sharedContext: sharedContextSchema.nullable().default(null),
  discovery: discoverySchema.nullable().default(null).describe("What it was designed from."),
  templating: templatingSchema
    .nullable()
    .default(null)
    .describe("How it uses prompt templates, if it does."),
  hosts: hostKeys,
  scenarios: listOf(scenarioSchema).describe("Dry runs, with the routes that they must take."),
  behaviourCases: listOf(behaviourCaseSchema).describe("Inputs, with what must hold of the run."),
});
export type Team = z.infer<typeof teamSchema>;
export type TeamInput = z.input<typeof teamSchema>;

export function makeTeam(team: TeamInput = {}): Team {
  return teamSchema.parse(team);
}

export function findMember(team: Team, id: string | null): Member | undefined {
  return team.members.find((member) => member.id === id);
}

/** The member that receives an input which names no trigger. */
export function entryOf(team: Team): Member | undefined {
  return findMember(team, team.coordinator) ?? team.members[0];
}
