import { describeFailure } from "@/lib/result";
import type { Pulled } from "@/lib/ship/drift";
import { isSame } from "@/lib/ship/drift-compare";
import type { Target } from "@/lib/ship/target";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { mergeFromDisk } from "./merge-from-disk";
import { isAsSurveyed, rebase } from "./rebase";
import { sidesOf } from "./sides-of";
import type { Surveyed } from "./survey-target";

type Outcome = Pick<Pulled, "result" | "notes">;

/** Whether the disk differs from the base, even if only by the change that the studio made too. */
export function hasMoved({ compared }: Surveyed): boolean {
  return compared.some(({ base, disk }) => !isSame(base, disk));
}

/** Brings one installation's base up to the disk. Null when there is nothing to tell of it. */
export async function pullInstallation(
  tx: Db,
  actor: Actor,
  target: Target,
  row: Surveyed,
): Promise<Outcome | null> {
  const { installation, design, compared, renamed } = row;
  // Another pull, or an install, came between.
  if (!(await isAsSurveyed(tx, installation))) return null;
  const unreadable = compared.find(({ state }) => state === "unreadable");
  if (unreadable) return refused(`\`${unreadable.path}\` cannot be read. ${unreadable.message}`);
  if (!renamed && compared[0]?.disk === null) {
    return target.isLinked ? stopTracking(tx, actor, target, row) : null;
  }
  if (design.archivedAt) return refused("It is archived. Unarchive it, and pull again.");

  const sides = sidesOf(row);
  if (!sides) return null;
  const merged = await mergeFromDisk(tx, actor, row, sides);
  if (!merged.ok) return refused(describeFailure(merged.error));
  const { contentHash, isChanged, isClean, notes, root } = merged.value;
  await rebase(tx, target, row, { files: sides.disk, contentHash, root });
  if (isChanged || renamed) {
    await recordEvent(tx, actor, design.id, { action: "draft.pulled", target: target.name });
  }

  const told = [...notes, ...sides.left.map(stays)];
  if (!isClean) {
    const clash =
      "The studio changed the same words. Its page shows both texts, the disk's second.";
    return { result: "conflict", notes: [clash, ...told] };
  }
  if (renamed)
    return { result: "renamed", notes: [`It is now \`${sides.disk[0].path}\`.`, ...told] };
  if (!isChanged && sides.left.length > 0) return { result: "refused", notes: told };
  return isChanged || told.length > 0 ? { result: "merged", notes: told } : null;
}

function refused(note: string): Outcome {
  return { result: "refused", notes: [note] };
}

function stays(path: string): string {
  return `\`${path}\` is made from the draft, so its change cannot come back. Make it in the studio, and restore the file.`;
}

async function stopTracking(
  tx: Db,
  actor: Actor,
  target: Target,
  { installation, design, compared }: Surveyed,
): Promise<Outcome> {
  await tx.installation.updateMany({ where: { id: installation.id }, data: { isCurrent: null } });
  await recordEvent(tx, actor, design.id, { action: "file.untracked", target: target.name });
  const note = `\`${compared[0]?.path}\` has gone, and is no longer tracked. The design stays.`;
  return { result: "untracked", notes: [note] };
}
