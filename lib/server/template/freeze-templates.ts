import { dequal } from "dequal";
import { applyTemplates, templatingOf } from "@/lib/catalog/template/apply-templates";
import type { Draft } from "@/lib/design/draft";
import type { Content } from "@/lib/formats/content";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Design } from "../design/find-design";
import { writeDraft } from "../draft/write-draft";
import { readTemplates } from "./read-templates";

/** The draft with its templates applied, or null if it uses none. The draft notes which they were. */
export async function freezeTemplates(
  tx: Db,
  actor: Actor,
  design: Design,
  { content, revision }: Draft,
): Promise<Content | null> {
  const templating = templatingOf(content);
  if (!templating?.applies) return null;
  const occasion = { user: actor.id, isDebug: false, debugTemplate: "" };
  const { source, frozen } = applyTemplates(content, templating, await readTemplates(tx), occasion);
  if (!dequal(source, content)) await writeDraft(tx, design, source, revision + 1);
  return frozen;
}
