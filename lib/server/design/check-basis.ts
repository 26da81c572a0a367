import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import type { Db } from "../database/client";
import { findDesign } from "./find-design";

/** How a design stood when the caller last read it: its draft's revision and its live version. */
export const basisSchema = z.object({ revision: z.int(), live: z.int().nullable() });
export type Basis = z.infer<typeof basisSchema>;

export function staleDesign(slug: string): Result<never> {
  const remedy = "Read it again, see what changed, and send its new `ETag`.";
  return fail("stale", `${slug} has changed since it was read.`, remedy);
}

/** Asked inside a write's transaction, so that nothing comes between the check and the write. */
export async function checkBasis(tx: Db, slug: string, basis?: Basis): Promise<Result<null>> {
  if (!basis) return ok(null);
  const design = await findDesign(tx, slug);
  if (!design.ok) return design;
  const { draft, live } = await tx.design.findUniqueOrThrow({
    where: { id: design.value.id },
    select: { draft: { select: { revision: true } }, live: { select: { number: true } } },
  });
  const isSame = draft?.revision === basis.revision && (live?.number ?? null) === basis.live;
  return isSame ? ok(null) : staleDesign(design.value.slug);
}
