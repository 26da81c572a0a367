import { ok, type Result } from "@/lib/result";
import { carryChange } from "@/lib/ship/drift-carry";
import { inPlaceOf } from "@/lib/ship/drift-place";
import { isSameText } from "@/lib/ship/drift-text";
import { STUDIO_STATES } from "@/lib/ship/drift-write";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { storeContent } from "../database/stored-content";
import { fitsLimits } from "../draft/fits-limits";
import { mergeIntoDraft } from "../draft/merge-into-draft";
import { readDraft } from "../draft/read-draft";
import { sha256 } from "../sha256";
import type { Sides } from "./sides-of";
import type { Surveyed } from "./survey-target";

interface Merge {
  /** What the installation's files now count as coming from. */
  contentHash: string;
  /** Set when they are the draft's own files, kept where their authors put them. */
  root: string | null;
  isChanged: boolean;
  isClean: boolean;
  notes: string[];
}

/** Saves a change on disk into the draft. Where they clash, a conflict keeps the disk's text. */
export async function mergeFromDisk(
  tx: Db,
  actor: Actor,
  { design, installation, compared, renamed, draft: surveyed }: Surveyed,
  { base, disk }: Sides,
): Promise<Result<Merge>> {
  const { content: draft } = await readDraft(tx, design);
  const { format, detail, contentHash } = installation;
  const place = renamed && format === draft.format ? renamed : inPlaceOf(detail);
  const root = place?.root ?? null;
  const isAlike =
    base.length === disk.length &&
    disk.every(({ text }, at) => isSameText(text, base[at]?.text ?? ""));
  if (isAlike) return ok({ contentHash, root, isChanged: false, isClean: true, notes: [] });

  const carried = carryChange(draft, { format, base, disk, root });
  if (!carried.ok) return carried;
  const { ours, theirs, clean, notes } = carried.value;
  const fits = fitsLimits(ours);
  if (!fits.ok) return fits;
  const saved = await mergeIntoDraft(tx, actor, design, { base: draft, incoming: ours });
  if (!clean) await mergeIntoDraft(tx, actor, design, { base: null, incoming: theirs });

  // If the studio had nothing to write, it has none now, however the file words the same things.
  const hash = storeContent(draft).hash;
  const hadNothing =
    hash === contentHash ||
    (installation.version === null &&
      hash === surveyed.hash &&
      compared.every(({ state }) => !STUDIO_STATES.includes(state)));
  return ok({
    contentHash: hadNothing && clean ? storeContent(ours).hash : sha256(JSON.stringify(disk)),
    root,
    isChanged: saved.changed,
    isClean: clean,
    notes,
  });
}
