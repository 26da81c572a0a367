import { modelLabel } from "@/lib/models/endpoint";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { readRealTestPolicy, requiresRealTest } from "../settings/read-policy";

/** Makes a model the default, or none, and records what that does to the real-data policy. */
export async function changeDefault(tx: Db, actor: Actor, id: string | null): Promise<void> {
  const before = await tx.modelEndpoint.findFirst({ where: { isDefault: true } });
  if ((before?.id ?? null) === id) return;
  const wasRequired = await requiresRealTest(tx);
  await tx.modelEndpoint.updateMany({ data: { isDefault: null } });
  const chosen =
    id === null
      ? null
      : await tx.modelEndpoint.update({ where: { id }, data: { isDefault: true } });
  await recordEvent(tx, actor, null, {
    action: "model.default-changed",
    model: chosen && modelLabel(chosen),
  });
  const isRequired = await requiresRealTest(tx);
  if (isRequired === wasRequired) return;
  const policy = await readRealTestPolicy(tx);
  await recordEvent(tx, actor, null, { action: "policy.real-test-changed", policy, isRequired });
}
