import { z } from "zod";
import { agentSchema } from "@/lib/agent/agent";
import { FORMAT_IDS } from "./format-id";
import { sourceFileSchema } from "./source-file";

export const SCHEMA_VERSION = 1;

/** What a draft or a version stores. The agent is always read from this, never stored itself. */
export const contentSchema = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  format: z.enum(FORMAT_IDS),
  /** The definition comes first. */
  files: z.tuple([sourceFileSchema], sourceFileSchema),
  /** The fields that the format cannot hold. */
  sidecar: agentSchema.partial(),
});
export type Content = z.infer<typeof contentSchema>;
export type SourceFiles = Content["files"];
