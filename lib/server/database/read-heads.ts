import type { Db } from "./client";

/** A draft's row with the stored text of its present revision. */
export interface DraftHead {
  designId: string;
  revision: number;
  hash: string;
  name: string;
  description: string;
  isStale: boolean;
  content: string;
}

/** By design id. */
export async function readHeads(
  db: Db,
  designs: readonly { id: string }[],
): Promise<Map<string, DraftHead>> {
  const heads = await db.$queryRaw<DraftHead[]>`
    SELECT draft.designId, draft.revision, hash, name, description, isStale, content
    FROM json_each(${JSON.stringify(designs.map(({ id }) => id))}) wanted
    JOIN Draft draft ON draft.designId = wanted.value
    JOIN DraftRevision USING (designId, revision)`;
  return new Map(
    heads.map((head) => [head.designId, { ...head, revision: Number(head.revision) }]),
  );
}

export async function readHead(db: Db, design: { id: string }): Promise<DraftHead> {
  const head = (await readHeads(db, [design])).get(design.id);
  if (!head) throw new Error(`The design ${design.id} has no draft.`);
  return head;
}
