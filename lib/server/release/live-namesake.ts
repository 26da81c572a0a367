import { fail, ok, type Result } from "@/lib/result";
import type { Db } from "../database/client";
import type { Design } from "../design/find-design";

/** The other design that is live under this name, if there is one. */
export function liveNamesake(
  db: Db,
  design: Design,
  name: string,
): Promise<{ slug: string } | null> {
  return db.design.findFirst({
    where: { kind: design.kind, liveName: name, id: { not: design.id } },
    select: { slug: true },
  });
}

export async function nameIsFree(db: Db, design: Design, name: string): Promise<Result<void>> {
  const namesake = await liveNamesake(db, design, name);
  return namesake ? nameTaken(namesake.slug, name) : ok(undefined);
}

export function nameTaken(holder: string, name: string): Result<never> {
  return fail(
    "name_taken",
    `${holder} is already live under the name "${name}".`,
    "Rename one of the two, or archive the other.",
  );
}
