import type { DesignPlan, Plan, ShipRequest } from "@/lib/ship/plan";
import { slugsOf } from "@/lib/ship/plan-summary";
import { plural } from "@/lib/text/plural";

const DEEDS = {
  install: { verb: "Install", done: "Installed", place: "to" },
  upgrade: { verb: "Upgrade", done: "Upgraded", place: "in" },
  roll_back: { verb: "Roll back", done: "Rolled back", place: "in" },
  uninstall: { verb: "Uninstall", done: "Uninstalled", place: "from" },
  write: { verb: "Write", done: "Wrote", place: "to" },
};
export type Deed = (typeof DEEDS)[keyof typeof DEEDS];

/** What the dialog calls the request. An install that only moves designs to newer versions is an upgrade. */
export function deedOf(request: ShipRequest, plan?: Plan): Deed {
  if (request.action !== "install") return DEEDS[request.action];
  if (request.designs.every(({ edition }) => edition === "draft")) return DEEDS.write;
  const isUpgrade = plan?.designs.every(({ from, to }) => from && to && from < to);
  return isUpgrade ? DEEDS.upgrade : DEEDS.install;
}

export function subjectOf(request: ShipRequest): string {
  const slugs = slugsOf(request);
  return (slugs.length === 1 && slugs[0]) || plural(slugs.length, "design");
}

export function describeMove({ change, from, to }: DesignPlan): string {
  const edition = (version: number | null): string => (version === null ? "draft" : `v${version}`);
  if (change === "uninstall") return edition(from);
  return from === null || from === to ? edition(to) : `v${from} → ${edition(to)}`;
}
