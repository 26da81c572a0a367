import { dequal } from "dequal";
import type { AuditEvent } from "@/lib/design/audit-event";
import { ok } from "@/lib/result";
import type { DesignPlan } from "@/lib/ship/plan";
import { recordEvents } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import { transaction } from "../database/client";
import { keepImportBase } from "../link/keep-import-base";
import type { Delivery } from "./destination";
import type { PreparedPlan } from "./prepare-plan";
import { recordInstallations } from "./record-installations";

/** Records what was carried out. A design that stands as it did leaves no trace. */
export async function recordPlan(
  actor: Actor,
  { plan, orders }: PreparedPlan,
  delivered: readonly Delivery[],
): Promise<void> {
  const bySlug = new Map<string, Delivery[]>();
  for (const one of delivered) bySlug.set(one.slug, [...(bySlug.get(one.slug) ?? []), one]);
  const records = orders.flatMap(({ design, wanted, installed }, at) => {
    const planned = plan.designs[at];
    const deliveries = bySlug.get(design.slug) ?? [];
    const isSame = planned?.change === "unchanged" && dequal(gist(deliveries), gist(installed));
    if (!planned || isSame) return [];
    return { design, edition: wanted, deliveries, event: eventOf(planned, plan.target.name) };
  });
  if (records.length === 0) return;
  await transaction(async (tx) => {
    await recordInstallations(tx, actor, plan.target, records);
    for (const { design, deliveries } of records) {
      for (const one of deliveries) await keepImportBase(tx, plan.target, design.id, one);
    }
    const events = records.map(({ design, event }) => ({ designId: design.id, event }));
    await recordEvents(tx, actor, events);
    return ok(undefined);
  });
}

function gist(rows: readonly Delivery[]): unknown {
  return Object.fromEntries(
    rows.map(({ format, files, detail }) => [
      format,
      [files.map(({ path, hash }) => [path, hash]), JSON.stringify(detail ?? null)],
    ]),
  );
}

function eventOf({ change, to, isTesting }: DesignPlan, target: string): AuditEvent {
  if (change === "uninstall") return { action: "installation.removed", target };
  const action = change === "roll_back" ? "installation.rolled-back" : "installation.written";
  return { action, target, version: to, isTesting };
}
