import { setTimeout } from "node:timers/promises";
import type { Move } from "@/lib/ship/gateway/move";
import type { Gateway } from "./connect";
import { GatewayError } from "./gateway-error";
import { deleteAgent, listAgents } from "./methods";

const PATIENCE_MS = 60_000;
const PAUSE_MS = 100;

export async function deleteAgents(gateway: Gateway, moves: readonly Move[]): Promise<void> {
  for (const { agentId } of moves.filter(({ existence }) => existence === "delete")) {
    await deleteAgent(gateway, agentId);
    await untilUnlisted(gateway, agentId);
  }
}

/** The list lags, and a plan that was made sooner would take the agent for someone else's. */
async function untilUnlisted(gateway: Gateway, agentId: string): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while ((await listAgents(gateway)).some(({ id }) => id === agentId)) {
    if (Date.now() > deadline) {
      const message = `The gateway still lists \`${agentId}\` after deleting it.`;
      throw new GatewayError("unavailable", message, "Restart the gateway and try again.");
    }
    await setTimeout(PAUSE_MS);
  }
}
