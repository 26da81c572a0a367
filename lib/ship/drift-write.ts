import type { FileState, FileStatus, TargetStatus, TrackedDesign } from "./drift";
import type { ShipRequest } from "./plan";

export const STUDIO_STATES: readonly FileState[] = ["changed_in_studio", "changed_in_both"];
const IN_THE_WAY: readonly FileState[] = [
  "unreadable",
  "changed_in_both",
  "changed_on_disk",
  "renamed",
];

export interface Writes {
  /** Null when there is nothing to write. */
  request: ShipRequest | null;
  /** The designs that wait for a pull, or for a conflict to be settled. */
  held: { slug: string; reason: string }[];
}

/**
 * The install that writes the designs with a file in a `wanted` state: the draft in a linked
 * folder, and elsewhere the live version, or the installed one if that is not behind.
 */
export function writesFor({ target, files }: TargetStatus, wanted = STUDIO_STATES): Writes {
  const designs = new Map<string, { design: TrackedDesign; own: FileStatus[] }>();
  for (const file of files) {
    const { design } = file;
    if (!design || design.isArchived) continue;
    designs.set(design.slug, { design, own: [...(designs.get(design.slug)?.own ?? []), file] });
  }

  const ready = [];
  const held = [];
  for (const [slug, { design, own }] of designs) {
    if (!own.some(({ state }) => wanted.includes(state))) continue;
    // Nothing is pulled from a gateway. Its plan asks before it replaces a change.
    const reason = target.kind === "gateway" ? null : holdOn(design, own);
    const isBehind = own.some(({ state }) => STUDIO_STATES.includes(state));
    const version = (isBehind ? design.live : design.version) ?? undefined;
    if (reason) held.push({ slug, reason });
    else ready.push({ slug, edition: target.isLinked ? ("draft" as const) : version });
  }
  return { request: ready.length > 0 ? { action: "install", designs: ready } : null, held };
}

function holdOn(design: TrackedDesign, files: readonly FileStatus[]): string | null {
  if (design.hasConflict) return "Its draft has a conflict. Settle it on the design's page.";
  const file = files.find(({ state }) => IN_THE_WAY.includes(state));
  return file ? `\`${file.path}\` has changed on disk. Pull it first.` : null;
}
