import { type AnyFormatId, FORMAT_LABELS } from "@/lib/formats/format-id";
import { ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { db } from "@/lib/server/database/client";
import { findTarget } from "@/lib/server/target/find-target";
import { listTargets } from "@/lib/server/target/list-targets";
import { readGiven, usualHosts, usualToken } from "@/lib/server/target/read-given";
import { saveTarget } from "@/lib/server/target/save-target";
import { setTargetRemoved } from "@/lib/server/target/set-target-removed";
import type { Target } from "@/lib/ship/target";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { toned } from "./output/line";
import { EXIT, type Report } from "./output/report";
import { table } from "./output/table";

const HEADINGS = ["NAME", "KIND", "HOSTS", "INSTALLED", "BEHIND", "ADDRESS"];

interface AddOptions extends StudioOptions {
  name?: string;
  to?: AnyFormatId[];
  tokenEnv?: string;
  create?: boolean;
}

export function addTarget(given: string, options: AddOptions): Promise<Report> {
  return inStudio(options, async () => {
    const place = readGiven(given);
    if (!place.ok) return place;
    const saved = await saveTarget(LOCAL_OWNER, {
      ...place.value,
      name: options.name,
      hosts: options.to ?? usualHosts(place.value),
      token: options.tokenEnv ? { env: options.tokenEnv } : usualToken(place.value),
      create: options.create,
    });
    if (!saved.ok) return saved;
    const { name, address, hosts } = saved.value;
    const formats = hosts.map((host) => FORMAT_LABELS[host]).join(", ");
    return ok({
      status: EXIT.fine,
      json: { target: outward(saved.value) },
      lines: () => [
        [
          "Added ",
          toned("cyan", name),
          `: ${address}, for ${formats || "each design's own formats"}.`,
        ],
        [toned("dim", `Install to it with \`muster install NAME --target ${name}\`.`)],
      ],
    });
  });
}

export function showTargets(options: StudioOptions): Promise<Report> {
  return inStudio(options, async () => {
    const listed = await listTargets(LOCAL_OWNER, {});
    if (!listed.ok) return listed;
    const targets = listed.value.map((target) => ({
      ...outward(target),
      installed: target.installed,
      behind: target.behind.length,
    }));
    const rows = targets.map(({ name, kind, hosts, installed, behind, address }) => [
      toned("cyan", name),
      kind,
      hosts.join(",") || "-",
      String(installed),
      String(behind),
      address,
    ]);
    return ok({
      status: EXIT.fine,
      json: { targets },
      lines: () =>
        rows.length === 0
          ? [["This studio has no targets. Add one with `muster target add PATH`."]]
          : table([HEADINGS.map((heading) => toned("dim", heading)), ...rows]),
    });
  });
}

export function removeTarget(name: string, options: StudioOptions): Promise<Report> {
  return inStudio(options, async () => {
    const found = await findTarget(db(), name);
    if (!found.ok) return found;
    const removed = await setTargetRemoved(LOCAL_OWNER, { id: found.value.id, isRemoved: true });
    if (!removed.ok) return removed;
    return ok({
      status: EXIT.fine,
      json: { target: outward(removed.value) },
      lines: () => [
        [`Removed the target ${name}. What was installed there stays.`],
        [toned("dim", `To undo this, add ${removed.value.address} again.`)],
      ],
    });
  });
}

function outward({
  name,
  kind,
  address,
  hosts,
  isLinked,
}: Target): Omit<Target, "id" | "isLinked"> & { linked: boolean } {
  return { name, kind, address, hosts, linked: isLinked };
}
