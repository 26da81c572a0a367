import type { Actor } from "../actor/actor";
import { db } from "../database/client";

/** Whatever assistant is connected. The audit log shows its saves under this name. */
export const MCP_ACTOR: Actor = {
  id: "mcp",
  kind: "system",
  role: "editor",
  name: "Assistant (MCP)",
};

const FOR_MEMBER = `${MCP_ACTOR.id}:`;

/** A process serves one assistant, so who that works for is set once, at its start. */
let writer = MCP_ACTOR;

/** Its saves are then the member's, and it may save only if they may. Null is nobody in particular. */
export function assist(member: Actor | null): void {
  writer = member
    ? {
        ...MCP_ACTOR,
        id: `${FOR_MEMBER}${member.id}`,
        role: member.role === "owner" ? "editor" : member.role,
        name: `${member.name}’s assistant (MCP)`,
      }
    : MCP_ACTOR;
}

export function memberAssisted(actorId: string): string | null {
  return actorId.startsWith(FOR_MEMBER) ? actorId.slice(FOR_MEMBER.length) : null;
}

/** Before its first save, so that a studio which no assistant has written to does not list it. */
export async function enrolMcpActor(): Promise<Actor> {
  const { id, kind, role, name } = writer;
  await db().actor.upsert({
    where: { id },
    create: { id, kind, role, name },
    update: { role, name },
  });
  return writer;
}
