import { z } from "zod";
import type { JsonRecord } from "@/lib/formats/json";
import type { Gateway } from "./connect";
import { type Refusal, refusalIn } from "./gateway-error";
import { retrying } from "./retry";

const agentsSchema = z.object({ agents: z.array(z.object({ id: z.string() })) });

const fileSchema = z.object({
  missing: z.boolean().optional(),
  content: z.string().optional(),
  hash: z.string().optional(),
  updatedAtMs: z.number().optional(),
});

const recordSchema = z.record(z.string(), z.json());
const configSchema = z.object({
  hash: z.string(),
  config: recordSchema,
  valid: z.boolean().optional(),
});

export async function listAgents(gateway: Gateway): Promise<{ id: string }[]> {
  return (await gateway.call("agents.list", {}, agentsSchema)).agents;
}

/** The gateway makes the id from the name, so the name is the id until it is changed. */
export async function createAgent(
  gateway: Gateway,
  id: string,
  workspace?: string,
): Promise<string> {
  const reply = z.object({ agentId: z.string() });
  return (await gateway.call("agents.create", { name: id, workspace }, reply)).agentId;
}

export async function renameAgent(gateway: Gateway, agentId: string, name: string): Promise<void> {
  await retrying(isUnknown, () => gateway.call("agents.update", { agentId, name }, z.unknown()));
}

/** Left to itself, the gateway would trash the workspace, with whatever else people keep in it. */
export async function deleteAgent(gateway: Gateway, agentId: string): Promise<void> {
  const params = { agentId, deleteFiles: false };
  let hasFaltered = false;
  // A busy gateway may give up partway. Deleting again is safe, and may find the agent gone.
  await retrying(
    (refusal) => isUnknown(refusal) || refusal.code === "UNAVAILABLE",
    () =>
      gateway.call("agents.delete", params, z.unknown()).catch((error) => {
        const refusal = refusalIn(error);
        hasFaltered ||= refusal?.code === "UNAVAILABLE";
        if (!(hasFaltered && refusal && isUnknown(refusal))) throw error;
      }),
  );
}

export interface AgentFile {
  text: string;
  hash: string | undefined;
  changedAt: number | undefined;
}

export async function getFile(
  gateway: Gateway,
  agentId: string,
  name: string,
): Promise<AgentFile | null> {
  const { file } = await retrying(isUnknown, () =>
    gateway.call("agents.files.get", { agentId, name }, z.object({ file: fileSchema })),
  );
  if (file.missing) return null;
  return { text: file.content ?? "", hash: file.hash, changedAt: file.updatedAtMs };
}

export async function setFile(
  gateway: Gateway,
  file: { agentId: string; name: string; content: string; expectedHash: string | undefined },
): Promise<void> {
  await retrying(isUnknown, () => gateway.call("agents.files.set", file, z.unknown()));
}

export function getConfig(gateway: Gateway): Promise<z.infer<typeof configSchema>> {
  return gateway.call("config.get", {}, configSchema);
}

export async function patchConfig(
  gateway: Gateway,
  baseHash: string,
  { patch, replacePaths }: { patch: JsonRecord; replacePaths: string[] },
): Promise<void> {
  const params = {
    baseHash,
    raw: JSON.stringify(patch),
    ...(replacePaths.length > 0 && { replacePaths }),
  };
  await gateway.call("config.patch", params, z.unknown());
}

/** A new agent is unknown until the gateway has reloaded its config, and only the words say so. */
function isUnknown({ message }: Refusal): boolean {
  return /^agent ".*" not found|^unknown agent id/i.test(message);
}
