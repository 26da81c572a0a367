import { ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import type { StoredServer } from "./stored-server";

/** Connects, lists and lets go. The SDK is loaded only now, so that commands start quickly. */
export async function discoverTools(
  server: Pick<StoredServer, "address" | "secrets">,
  actor: Actor,
): Promise<Result<Pick<StoredServer, "tools" | "listedAt" | "problem">>> {
  const { connect } = await import("./mcp/connect");
  const connection = await connect(server, actor);
  if (!connection.ok) return connection;
  await connection.value.close();
  return ok({ tools: connection.value.tools, listedAt: new Date().toISOString(), problem: null });
}
