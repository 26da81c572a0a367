import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import type { Db } from "../database/client";
import { parseContent, storeContent } from "../database/stored-content";
import { sha256 } from "../sha256";

const MOST_REMEMBERED = 5_000;
/** By version, which never changes. */
const remembered = new Map<string, string>();

/**
 * The tested versions that behave as this content does. So undoing an edit does not undo a failure,
 * and a change to routing alone, such as a neighbour's clause, needs no new test.
 */
export async function versionsAlike(db: Db, designId: string, content: Content): Promise<string[]> {
  const tested = await db.version.findMany({
    where: { designId, tests: { some: {} } },
    select: { id: true },
  });
  const wanted = behaviourHash(content);
  const alike: string[] = [];
  for (const { id } of tested) if ((await hashOfVersion(db, id)) === wanted) alike.push(id);
  return alike;
}

async function hashOfVersion(db: Db, id: string): Promise<string> {
  const known = remembered.get(id);
  if (known) return known;
  const { content } = await db.version.findUniqueOrThrow({ where: { id } });
  const hash = behaviourHash(parseContent(content));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(id, hash);
  return hash;
}

/** Of all but what only decides who gets a prompt, which no run reads. */
function behaviourHash(content: Content): string {
  if (content.kind !== "agent") return storeContent(content).hash;
  const routing = { description: "", triggerCases: [], boundaryEdits: [], disputes: [] };
  return sha256(JSON.stringify({ ...readContent(content).agent, ...routing }));
}
