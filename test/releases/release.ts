import type { Content } from "@/lib/formats/content";
import { encodeFile } from "@/lib/formats/encoding";
import { db } from "@/lib/server/database/client";
import { listDesigns } from "@/lib/server/design/list-designs";
import { getDraft } from "@/lib/server/draft/get-draft";
import { sha256 } from "@/lib/server/sha256";
import { getVersion } from "@/lib/server/version/get-version";
import { must, owner } from "../studio";

/** Each release has a folder here, named for its version. None is ever edited. */
export const RELEASES = import.meta.dirname;
export const SEALING_KEY = "the sealing key of the released studios in tests";

/** What must still open the studio's doors. */
export interface Keys {
  link: string;
  apiToken: string;
  modelKey: string;
}

/** What a person has in the open studio, in terms that do not depend on how it is stored. */
export async function readHoldings(): Promise<object[]> {
  const designs = [];
  for (const archived of [undefined, "yes" as const]) {
    designs.push(...must(await listDesigns(owner, { archived, sort: "name" })).designs);
  }
  const holdings = [];
  for (const { id, slug, kind, name, stage, live } of designs) {
    const draft = must(await getDraft(owner, { slug }));
    const versions = [];
    for (
      let version = 1;
      version <= (await db().version.count({ where: { designId: id } }));
      version++
    ) {
      versions.push(bytesOf(must(await getVersion(owner, { slug, version })).content));
    }
    const conflicts = draft.conflicts.length;
    holdings.push({
      slug,
      kind,
      name,
      stage,
      live,
      draft: bytesOf(draft.content),
      conflicts,
      versions,
    });
  }
  return holdings;
}

function bytesOf({ files }: Content): string[] {
  return files.map(
    (file) => `${file.path} ${sha256(Buffer.from(encodeFile(file)).toString("hex"))}`,
  );
}
