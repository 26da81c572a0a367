import type { AnyFormatId } from "@/lib/formats/format-id";
import { plural } from "@/lib/text/plural";
import type { DesignPlan, FileChange, Plan, ShipRequest } from "./plan";

const FILE_FATES: Record<FileChange["change"], readonly [planned: string, done: string]> = {
  create: ["to create", "created"],
  update: ["to change", "changed"],
  delete: ["to delete", "deleted"],
  left: ["to leave in place", "left in place"],
  unchanged: ["unchanged", "unchanged"],
};

export function slugsOf(request: ShipRequest): string[] {
  return request.action === "install" ? request.designs.map(({ slug }) => slug) : request.slugs;
}

/** The request for only some of its designs. */
export function narrowRequest(request: ShipRequest, keep: (slug: string) => boolean): ShipRequest {
  return request.action === "install"
    ? { ...request, designs: request.designs.filter(({ slug }) => keep(slug)) }
    : { ...request, slugs: request.slugs.filter(keep) };
}

export function filesOf({ hosts }: DesignPlan): FileChange[] {
  return hosts.flatMap(({ files }) => files);
}

/** "2 files to create, 1 to change", or the same once it is done. Empty when there are none. */
export function countFiles(files: readonly FileChange[], { isDone = false } = {}): string {
  return Object.entries(FILE_FATES)
    .map(([change, [planned, done]]) => ({
      count: files.filter((file) => file.change === change).length,
      fate: isDone ? done : planned,
    }))
    .filter(({ count }) => count > 0)
    .map(({ count, fate }, index) => `${index === 0 ? plural(count, "file") : count} ${fate}`)
    .join(", ");
}

/** The formats that it writes which some host runs. Muster's own is only for keeping a design. */
export function runningFormats({ designs }: Plan): AnyFormatId[] {
  const formats = designs.flatMap(({ hosts }) => hosts.map(({ format }) => format));
  return [...new Set(formats)].filter((format) => format !== "muster");
}

/** A first install that only keeps a design, at a target where nobody asked for that. */
export function runsNowhere(plan: Plan): boolean {
  const { target, designs } = plan;
  const isUnasked = target.hosts.length === 0 && !target.isLinked;
  const isFirst = designs.some(({ change, hosts }) => change === "install" && hosts.length > 0);
  return isUnasked && isFirst && runningFormats(plan).length === 0;
}

export function changesNothing({ designs, shared, skills }: Plan): boolean {
  return (
    designs.every(({ change }) => change === "unchanged") &&
    shared.every(({ change }) => change === "unchanged") &&
    skills.every(({ state }) => state !== "install")
  );
}

/** A plan for hundreds of designs holds tens of megabytes of text, and few of its diffs are read. */
export function withoutTexts(plan: Plan): Plan {
  const designs = plan.designs.map((design) => ({
    ...design,
    hosts: design.hosts.map((host) => ({
      ...host,
      files: host.files.map((file) => ({ ...file, before: null, after: null })),
    })),
  }));
  return { ...plan, designs };
}

/** The designs that would be allowed more. Such a consent's id is its kind, a slug and a host. */
export function widenedSlugs({ consents }: Pick<Plan, "consents">): string[] {
  const widenings = consents.filter(({ kind }) => kind === "wider_access");
  return [...new Set(widenings.flatMap(({ id }) => id.split(":")[1] ?? []))];
}
