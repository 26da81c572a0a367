import type { Draft } from "@/lib/design/draft";
import { traitsOf } from "@/lib/design/kinds";
import type { Content } from "@/lib/formats/content";
import { ruleHits } from "@/lib/rules/rule-hits";
import type { RuleSettings } from "@/lib/rules/settings";
import type { Db } from "../database/client";
import { indexForSearch } from "../database/index-for-search";
import { insertRows } from "../database/insert-rows";
import { filesHash, storeContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { readRuleSettings } from "../settings/read-rule-settings";

/** Derives from a draft all that lists and search need, so that they never read its files. */
export async function indexDraft(
  tx: Db,
  design: Design,
  draft: Draft,
  updatedAt?: Date,
): Promise<void> {
  const { row, summary } = derive(draft, await readRuleSettings(tx));
  await tx.draft.upsert({
    where: { designId: design.id },
    create: { designId: design.id, ...row, updatedAt: updatedAt ?? new Date() },
    update: { ...row, updatedAt },
    select: { id: true },
  });
  await indexForSearch(tx, [{ design, summary }]);
  await indexPins(tx, design, draft.content);
}

/** The same for designs that have no draft row yet, in a few statements however many they are. */
export async function indexFirstDrafts(
  tx: Db,
  drafts: readonly { design: Design; draft: Draft }[],
): Promise<void> {
  const settings = await readRuleSettings(tx);
  const derived = drafts.map(({ design, draft }) => ({ design, ...derive(draft, settings) }));
  const updatedAt = new Date();
  await insertRows(
    tx,
    "Draft",
    derived.map(({ design, row }) => ({ designId: design.id, ...row, updatedAt })),
  );
  await indexForSearch(tx, derived);
  for (const { design, draft } of drafts) await indexPins(tx, design, draft.content);
}

function derive(draft: Draft, settings: RuleSettings) {
  const { summarise, check } = traitsOf(draft.content);
  const summary = summarise(draft.content);
  const findings = check(draft.content, { settings });
  const row = {
    ...headOf(draft),
    isStale: false,
    name: summary.name,
    description: summary.description,
    division: summary.division,
    color: summary.color,
    tags: JSON.stringify(summary.tags),
    errors: findings.filter(({ severity }) => severity === "error").length,
    warnings: findings.filter(({ severity }) => severity === "warning").length,
    findings: JSON.stringify(ruleHits(findings)),
  };
  return { row, summary };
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

async function indexPins(tx: Db, { id: designId, kind }: Design, content: Content): Promise<void> {
  if (kind !== "team") return;
  const pins = traitsOf(content).pins(content);
  const unique = new Map(pins.map((pin) => [`${pin.version} ${pin.slug}`, { designId, ...pin }]));
  await tx.draftPin.deleteMany({ where: { designId } });
  await tx.draftPin.createMany({ data: [...unique.values()] });
}
