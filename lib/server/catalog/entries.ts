import { z } from "zod";
import { dataSourceSchema } from "@/lib/catalog/data-source";
import { ENTRY_NOUNS, type EntryKind } from "@/lib/catalog/entry";
import { formulaSchema } from "@/lib/catalog/formula/formula";
import { skillSpecSchema } from "@/lib/catalog/skill-spec";
import { fail, ok, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { storedServerSchema } from "./stored-server";

const schemas = {
  formula: formulaSchema,
  server: storedServerSchema,
  spec: skillSpecSchema,
  source: dataSourceSchema,
  /** Its name is its path. */
  folder: z.object({}),
  /** Its name is a folder or a Git address, under which designs may name skills. */
  origin: z.object({}),
};
type Contents = { [Kind in EntryKind]: z.infer<(typeof schemas)[Kind]> };
const SCHEMAS: { [Kind in EntryKind]: z.ZodType<Contents[Kind]> } = schemas;

export interface Entry<Kind extends EntryKind> {
  name: string;
  revision: number;
  content: Contents[Kind];
}

/** Those that are not archived, by name. */
export async function readEntries<Kind extends EntryKind>(
  db: Db,
  kind: Kind,
  name?: string,
): Promise<Entry<Kind>[]> {
  const rows = await db.catalogEntry.findMany({
    where: { kind, name, archivedAt: null },
    orderBy: { name: "asc" },
  });
  return rows.map(({ name, revision, content }) => {
    return { name, revision, content: SCHEMAS[kind].parse(JSON.parse(content)) };
  });
}

export async function findEntry<Kind extends EntryKind>(
  db: Db,
  kind: Kind,
  name: string,
): Promise<Result<Entry<Kind>>> {
  const [entry] = await readEntries(db, kind, name);
  return entry ? ok(entry) : missingEntry(kind, name);
}

export function missingEntry(kind: EntryKind, name: string): Result<never> {
  const message = `The catalog has no ${ENTRY_NOUNS[kind]} \`${name}\`.`;
  return fail("not_found", message, "If it was archived, restore it in the catalog.");
}

/** Why a write that is based on this revision would be refused. A new entry is based on 0. */
export async function checkRevision(
  db: Db,
  kind: EntryKind,
  name: string,
  revision: number,
): Promise<Result<void>> {
  const row = await db.catalogEntry.findUnique({ where: { kind_name: { kind, name } } });
  const it = `${ENTRY_NOUNS[kind]} \`${name}\``;
  if (row?.archivedAt)
    return fail("archived", `The ${it} is archived.`, "Restore it in the catalog.");
  if ((row?.revision ?? 0) === revision) return ok(undefined);
  if (!row) return missingEntry(kind, name);
  return revision === 0
    ? fail("name_taken", `The catalog already has the ${it}.`, "Edit that, or use another name.")
    : fail("conflict", `The ${it} was changed meanwhile.`, "Reload the page to see how.");
}

/** `revision` is the one that the change is based on. Gives the new one. */
export async function writeEntry<Kind extends EntryKind>(
  tx: Db,
  actor: Actor,
  kind: Kind,
  { name, revision: base, content }: Entry<Kind>,
): Promise<Result<{ name: string; revision: number }>> {
  const current = await checkRevision(tx, kind, name, base);
  if (!current.ok) return current;
  const data = { revision: base + 1, content: JSON.stringify(content) };
  await tx.catalogEntry.upsert({
    where: { kind_name: { kind, name } },
    create: { kind, name, ...data },
    update: data,
  });
  const action = base === 0 ? "catalog.added" : "catalog.changed";
  await recordEvent(tx, actor, null, { action, kind, name });
  return ok({ name, revision: data.revision });
}
