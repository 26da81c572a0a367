import { z } from "zod";
import { addressSchema } from "@/lib/catalog/mcp-server";
import { storedSecretSchema } from "../secret/stored-secret";

export const serverToolSchema = z.object({
  name: z.string(),
  title: z.string(),
  description: z.string(),
  inputSchema: z.record(z.string(), z.json()),
  outputs: z.array(z.string()),
  dataSource: z.string(),
  /** It says of itself that it reaches outside. */
  isOpenWorld: z.boolean(),
  /** It must be run as an MCP task, which a run does not do. */
  needsTask: z.boolean(),
});
export type ServerTool = z.infer<typeof serverToolSchema>;

export const storedServerSchema = z.object({
  address: addressSchema,
  secrets: z.array(z.object({ name: z.string(), secret: storedSecretSchema })),
  dataSource: z.string(),
  tools: z.array(serverToolSchema),
  listedAt: z.string(),
  /** Why the last refresh failed. It may quote the server, so only owners see it. */
  problem: z.string().nullable(),
});
export type StoredServer = z.infer<typeof storedServerSchema>;
