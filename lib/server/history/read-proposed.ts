import { extractionSchema } from "@/lib/history/extraction";
import type { Db } from "../database/client";

/** The names that agents have, and the designs that history has proposed, by role. */
export async function readProposed(
  db: Db,
): Promise<{ takenNames: string[]; slugOfRole: Map<string, string>; filledRoles: Set<string> }> {
  const designs = await db.design.findMany({
    where: { kind: "agent", archivedAt: null },
    select: {
      slug: true,
      extraction: true,
      liveVersionId: true,
      draft: { select: { name: true } },
    },
  });
  const roles = designs.flatMap(({ extraction, ...design }) =>
    extraction ? { ...design, role: extractionSchema.parse(JSON.parse(extraction)).role } : [],
  );
  return {
    takenNames: designs.flatMap(({ draft }) => draft?.name ?? []),
    slugOfRole: new Map(roles.map(({ role, slug }) => [role, slug])),
    filledRoles: new Set(roles.flatMap(({ role, liveVersionId }) => (liveVersionId ? role : []))),
  };
}
