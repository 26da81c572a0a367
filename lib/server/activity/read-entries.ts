import type { AuditEntry } from "@/lib/audit/audit-entry";
import type { AuditFilter } from "@/lib/audit/audit-filter";
import { auditEventSchema } from "@/lib/design/audit-event";
import { ok, type Result } from "@/lib/result";
import type { Db } from "../database/client";
import type { Prisma } from "../database/generated/client";
import { findDesign } from "../design/find-design";
import { shownName } from "../share/shown-name";

/** Newest first. */
export async function readEntries(
  db: Db,
  where: Prisma.AuditEventWhereInput,
  take: number,
): Promise<AuditEntry[]> {
  const rows = await db.auditEvent.findMany({
    where,
    take,
    orderBy: { id: "desc" },
    include: { actor: true, design: { select: { kind: true, slug: true } } },
  });
  return rows.map(({ id, createdAt, actor, action, detail, design }) => ({
    id,
    at: createdAt,
    actor: { id: actor.id, kind: actor.kind, name: shownName(actor) },
    event: auditEventSchema.parse({ action, ...JSON.parse(detail) }),
    design,
  }));
}

export async function matching(
  db: Db,
  { person, action, design: slug, from, to }: AuditFilter,
): Promise<Result<Prisma.AuditEventWhereInput>> {
  const design = slug === undefined ? ok(undefined) : await findDesign(db, slug);
  if (!design.ok) return design;
  return ok({
    actorId: person,
    action: action === undefined || action.includes(".") ? action : { startsWith: `${action}.` },
    designId: design.value?.id,
    createdAt: {
      gte: from && new Date(`${from}T00:00:00.000Z`),
      lte: to && new Date(`${to}T23:59:59.999Z`),
    },
  });
}
