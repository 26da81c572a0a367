import type { Actor } from "../actor/actor";
import { db } from "../database/client";

/** Whatever assistant is connected. The audit log shows its saves under this name. */
export const MCP_ACTOR: Actor = {
  id: "mcp",
  kind: "system",
  role: "editor",
  name: "Assistant (MCP)",
};

/** Before its first save, so that a studio which no assistant has written to does not list it. */
export async function enrolMcpActor(): Promise<void> {
  const { id, kind, role, name } = MCP_ACTOR;
  await db().actor.upsert({ where: { id }, create: { id, kind, role, name }, update: { name } });
}
