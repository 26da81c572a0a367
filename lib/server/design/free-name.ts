import type { DesignKind } from "@/lib/design/design-kind";
import { fail, ok, type Result } from "@/lib/result";
import { firstFree } from "@/lib/text/slugify";
import type { Db } from "../database/client";
import type { Prisma } from "../database/generated/client";
import type { Design } from "./find-design";
import { takenSlugs } from "./free-slug";

/** The designs in one library whose draft or live version has such a name. */
export function named(
  kind: DesignKind,
  name: string | { startsWith: string },
): Prisma.DesignWhereInput {
  return { kind, archivedAt: null, OR: [{ liveName: name }, { draft: { name } }] };
}

/** Refuses a name that another design's draft or live version has. */
export async function nameIsUnused(db: Db, design: Design, name: string): Promise<Result<void>> {
  const holder = await db.design.findFirst({
    where: { ...named(design.kind, name), id: { not: design.id } },
    select: { slug: true },
  });
  if (!holder) return ok(undefined);
  return fail("name_taken", `The name "${name}" is taken by ${holder.slug}.`, "Choose another.");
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
