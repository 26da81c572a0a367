import { z } from "zod";
import type { Content } from "@/lib/formats/content";
import type { LinkAccess } from "@/lib/people/roles";
import { ok, type Result } from "@/lib/result";
import type { LinkScope } from "../actor/actor";
import { db } from "../database/client";
import { selectDesigns } from "../database/design-queries";
import { parseContent, storeContent } from "../database/stored-content";
import type { DesignHeading } from "../design/get-design";
import { readDraft } from "../draft/read-draft";
import { sha256 } from "../sha256";
import { defineUseCase } from "../use-case";
import { DEAD_LINK } from "./dead-link";
import { readSharedResults, type SharedResults } from "./shared-results";
import { veiledFor } from "./veil";

export interface SharedPage {
  slug: string;
  access: LinkAccess;
  /** Null for a link that follows the draft. */
  version: number | null;
  /** Of the draft. A version has none, and says 0. */
  revision: number;
  content: Content;
  sharedBy: string;
  expiresAt: Date | null;
  results: SharedResults | null;
  /** What the editors need, for a link that opens them. */
  heading: DesignHeading | null;
}

/** All that a link's page is told. It takes no input, so that there is nothing else to ask for. */
export const getSharedPage = defineUseCase({
  permission: "enter",
  input: z.object({}),
  async run(actor): Promise<Result<SharedPage>> {
    const { link } = actor;
    if (!link) return DEAD_LINK;
    const { designId, version, access } = link;
    const { design, creator, expiresAt } = await db().shareLink.findUniqueOrThrow({
      where: { id: link.id },
      include: { design: { select: { slug: true } }, creator: { select: { name: true } } },
    });
    const { revision, content, hash } = await readEdition(link);
    return ok({
      slug: design.slug,
      access,
      version,
      revision,
      content: veiledFor(actor, content),
      sharedBy: creator.name,
      expiresAt,
      results: await readSharedResults(db(), { designId, version, hash }),
      heading: access === "edit" ? await readHeading(link) : null,
    });
  },
});

async function readEdition({ designId, version: number }: LinkScope) {
  if (number === null) {
    const draft = await readDraft(db(), { id: designId });
    return { ...draft, hash: storeContent(draft.content).hash };
  }
  const { content, hash } = await db().version.findFirstOrThrow({ where: { designId, number } });
  return { revision: 0, content: parseContent(content), hash };
}

/** The id only names where a browser keeps unsaved text. The real one would unveil the pins. */
async function readHeading({ designId }: LinkScope): Promise<DesignHeading | null> {
  const [row] = await selectDesigns(db(), { id: designId });
  return row
    ? {
        ...row,
        id: sha256(designId),
        archived: false,
        sourcePath: null,
        approval: null,
        judgement: null,
        test: null,
      }
    : null;
}
