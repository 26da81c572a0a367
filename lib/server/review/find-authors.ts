import type { AuditEvent } from "@/lib/design/audit-event";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import { withPeopleBehind } from "./with-people-behind";

export type VersionMark = Pick<Version, "id" | "designId" | "number" | "authorId">;

const EDITS: AuditEvent["action"][] = [
  "design.created",
  "design.imported",
  "design.duplicated",
  "draft.saved",
  "draft.replaced",
  "draft.reimported",
  "draft.pulled",
  "conflict.recorded",
  "conflict.resolved",
  "suggestion.applied",
  "version.restored",
];

/** Whoever built a version, and whoever edited its text since the live version was built. */
export async function findAuthors(db: Db, version: VersionMark): Promise<Set<string>> {
  const editors = await findEditors(db, version.designId, version.number);
  return withPeopleBehind(db, [...editors, version.authorId]);
}

/** Read from the audit log. With no version given, those of the draft as it is now. */
export async function findEditors(
  db: Db,
  designId: string,
  version?: number,
): Promise<Set<string>> {
  const base = await baseOf(db, designId, version);
  const edits = await db.auditEvent.groupBy({
    by: ["actorId", "action", "detail"],
    where: {
      designId,
      action: { in: EDITS },
      id: { gt: await builtAt(db, designId, base), lt: await builtAt(db, designId, version) },
    },
  });
  const editors = new Set(edits.map(({ actorId }) => actorId));
  // Restoring brings back what its editors wrote, which needs a review unless it has been live.
  for (const { detail } of edits.filter(({ action }) => action === "version.restored")) {
    const { version: number }: { version: number } = JSON.parse(detail);
    if (number > (base ?? 0)) continue;
    if (await db.releaseItem.count({ where: { version: { designId, number } } })) continue;
    for (const editor of await findEditors(db, designId, number)) editors.add(editor);
  }
  return withPeopleBehind(db, [...editors]);
}

/** The live version or, where that is no older than this one, the last before it that was live. */
async function baseOf(db: Db, designId: string, version?: number): Promise<number | undefined> {
  const released = await db.version.findMany({
    where: { designId, number: { lt: version }, releases: { some: {} } },
    orderBy: { number: "desc" },
    select: { id: true, number: true, basedOnId: true, liveOf: { select: { id: true } } },
  });
  let base = released.find(({ liveOf }) => liveOf) ?? released[0];
  // A version made for a neighbour's clause shipped none of the edits that came before it.
  for (const earlier of released) if (earlier.id === base?.basedOnId) base = earlier;
  return base?.number;
}

/** The place in the log at which a version was built. */
async function builtAt(db: Db, designId: string, version?: number): Promise<number | undefined> {
  if (version === undefined) return undefined;
  const event = await db.auditEvent.findFirst({
    where: { designId, action: "version.built", detail: JSON.stringify({ version }) },
    select: { id: true },
  });
  return event?.id;
}
