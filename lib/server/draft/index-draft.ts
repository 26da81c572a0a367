import type { Draft } from "@/lib/design/draft";
import { traitsOf } from "@/lib/design/kinds";
import type { Pin } from "@/lib/team/member";
import type { Db } from "../database/client";
import { indexForSearch } from "../database/sqlite-queries";
import { filesHash, storeContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { readRuleSettings } from "../settings/read-rule-settings";

/** Derives from a draft all that lists and search need, so that they never read its files. */
export async function indexDraft(
  tx: Db,
  design: Design,
  { revision, content }: Draft,
  updatedAt?: Date,
): Promise<void> {
  const { summarise, check, pins } = traitsOf(content);
  const summary = summarise(content);
  const findings = check(content, { settings: await readRuleSettings(tx) });
  const derived = {
    ...headOf({ revision, content }),
    isStale: false,
    name: summary.name,
    description: summary.description,
    division: summary.division,
    color: summary.color,
    tags: JSON.stringify(summary.tags),
    errors: findings.filter(({ severity }) => severity === "error").length,
    warnings: findings.filter(({ severity }) => severity === "warning").length,
  };
  const { id } = await tx.draft.upsert({
    where: { designId: design.id },
    create: { designId: design.id, ...derived, updatedAt: updatedAt ?? new Date() },
    update: { ...derived, updatedAt },
    select: { id: true },
  });
  await indexForSearch(tx, id, design.slug, summary);
  if (design.kind === "team") await indexPins(tx, design.id, pins(content));
}

/** Keeps up only what stages, versions and imports depend on. `indexStaleDrafts` does the rest. */
export async function indexDraftLater(tx: Db, design: Design, draft: Draft): Promise<void> {
  await tx.draft.updateMany({
    where: { designId: design.id },
    data: { ...headOf(draft), isStale: true, updatedAt: new Date() },
  });
}

function headOf({ revision, content }: Draft) {
  const { hash } = storeContent(content);
  return { revision, hash, filesHash: filesHash(content), format: content.format };
}

async function indexPins(tx: Db, designId: string, pins: readonly Pin[]): Promise<void> {
  const unique = new Map(pins.map((pin) => [`${pin.version} ${pin.slug}`, { designId, ...pin }]));
  await tx.draftPin.deleteMany({ where: { designId } });
  await tx.draftPin.createMany({ data: [...unique.values()] });
}
