import { z } from "zod";
import { agentSchema } from "@/lib/agent/agent";
import { FORMAT_IDS, TEAM_FORMAT_IDS } from "./format-id";
import { sourceFileSchema } from "./source-file";

export const SCHEMA_VERSION = 1;

/** The definition comes first. */
const filesSchema = z.tuple([sourceFileSchema], sourceFileSchema);
export type SourceFiles = z.infer<typeof filesSchema>;

export const agentContentSchema = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  kind: z.literal("agent"),
  format: z.enum(FORMAT_IDS),
  files: filesSchema,
  /** The fields that the format cannot hold. */
  sidecar: agentSchema.partial(),
});
export type AgentContent = z.infer<typeof agentContentSchema>;

/** One part of a team that its files cannot say. */
const overrideSchema = z.object({
  /** Which part, with members named by id: `members/qa/handoffs`. */
  id: z.string(),
  value: z.json(),
  /** What the files said there. The text is the truth, so `value` stands only while they still do. */
  over: z.json(),
});
export type Override = z.infer<typeof overrideSchema>;

export const teamContentSchema = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  kind: z.literal("team"),
  format: z.enum(TEAM_FORMAT_IDS),
  /** Paths are relative to the bundle's own folder. */
  files: filesSchema,
  sidecar: z.object({ overrides: z.array(overrideSchema).optional() }),
});
export type TeamContent = z.infer<typeof teamContentSchema>;

/** What a draft or a version stores. The agent or team is always read from this, never stored. */
export const contentSchema = z.discriminatedUnion("kind", [agentContentSchema, teamContentSchema]);
export type Content = z.infer<typeof contentSchema>;
