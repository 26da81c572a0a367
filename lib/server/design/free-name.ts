import type { DesignKind } from "@/lib/design/design-kind";
import { firstFree } from "@/lib/text/slugify";
import type { Db } from "../database/client";
import type { Prisma } from "../database/generated/client";
import { takenSlugs } from "./free-slug";

/** The designs in one library whose draft or live version has such a name. */
export function named(
  kind: DesignKind,
  name: string | { startsWith: string },
): Prisma.DesignWhereInput {
  return { kind, archivedAt: null, OR: [{ liveName: name }, { draft: { name } }] };
}

/** `wanted` or a numbered form of it, which is free both as a name and as a slug. */
export async function freeName(db: Db, kind: DesignKind, wanted: string): Promise<string> {
  const slugs = await takenSlugs(db, wanted);
  const designs = await db.design.findMany({
    where: named(kind, { startsWith: wanted }),
    select: { liveName: true, draft: { select: { name: true } } },
  });
  const names = new Set(designs.flatMap(({ liveName, draft }) => [liveName, draft?.name]));
  return firstFree(wanted, (name) => slugs.has(name) || names.has(name));
}
