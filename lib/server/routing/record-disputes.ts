import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";

/** Audits each mark once, whether it was made on the Routing tab, typed as text or imported. */
export async function recordDisputes(
  tx: Db,
  actor: Actor,
  designId: string,
  content: Content,
): Promise<void> {
  if (content.kind !== "agent") return;
  const action = "case.disputed";
  for (const { id: prompt, reason } of readContent(content).agent.disputes) {
    const detail = JSON.stringify({ prompt, reason });
    if (await tx.auditEvent.count({ where: { designId, action, detail } })) continue;
    await recordEvent(tx, actor, designId, { action, prompt, reason });
  }
}
