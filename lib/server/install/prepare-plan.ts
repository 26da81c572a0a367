import { ok, type Result } from "@/lib/result";
import type { DesignPlan, HostPlan, Plan, ShipRequest } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import { db } from "../database/client";
import { sha256 } from "../sha256";
import type { Prepared } from "./destination";
import { DESTINATIONS } from "./destinations";
import { type Order, readOrders } from "./read-orders";

export interface PreparedPlan {
  plan: Plan;
  /** In the order of the plan's designs. */
  orders: Order[];
  carryOut: Prepared["carryOut"];
}

export async function preparePlan(
  target: Target,
  request: ShipRequest,
): Promise<Result<PreparedPlan>> {
  const read = await readOrders(db(), target, request);
  if (!read.ok) return read;
  const { orders, others } = read.value;
  const shipments = orders.filter(({ refused }) => refused === null);
  const staying = orders.flatMap(({ refused, installed }) => (refused === null ? [] : installed));
  const hosts = (request.action === "install" && request.hosts) || target.hosts;
  const prepare = DESTINATIONS[target.kind];
  const prepared = await prepare({ ...target, hosts }, shipments, [...others, ...staying]);
  if (!prepared.ok) return prepared;

  const { shared, skills, consents, notes, carryOut } = prepared.value;
  const planned = new Map(shipments.map((order, at) => [order, prepared.value.designs[at]]));
  const designs = orders.map((order): DesignPlan => {
    const { design, wanted, installed } = order;
    const { hosts, refused } = planned.get(order) ?? { hosts: [], refused: order.refused };
    return {
      slug: design.slug,
      kind: design.kind,
      change: changeOf(request, order, hosts),
      from: installed.at(-1)?.version ?? null,
      to: wanted?.version ?? null,
      isTesting: wanted?.isTesting ?? false,
      hosts,
      refused,
    };
  });
  const seen = { target, designs, shared, skills, consents, notes };
  const plan = { ...seen, fingerprint: sha256(JSON.stringify(seen)) };
  return ok({ plan, orders, carryOut });
}

function changeOf(
  { action }: ShipRequest,
  { wanted, installed }: Order,
  hosts: readonly HostPlan[],
): DesignPlan["change"] {
  if (action !== "install") return action;
  if (!wanted || installed.length === 0) return "install";
  const isSameEdition = installed.every(
    ({ version, contentHash }) => version === wanted.version && contentHash === wanted.contentHash,
  );
  if (!isSameEdition) return "upgrade";
  const isInPlace = hosts.every(
    ({ format, files }) =>
      installed.some((one) => one.format === format) &&
      files.every(({ change }) => change === "unchanged"),
  );
  return isInPlace ? "unchanged" : "install";
}
