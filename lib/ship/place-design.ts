import type { Content } from "@/lib/formats/content";
import type { IndexEntry, Loss } from "@/lib/formats/format";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { isProposed } from "@/lib/formats/guild/places";
import type { Standing } from "@/lib/formats/guild/run-records";
import { planExport } from "@/lib/formats/plan-export";
import type { SourceFile } from "@/lib/formats/source-file";
import { filesInPlace, inPlaceOf } from "./drift-place";
import type { Launch } from "./formula-config/launch";
import { homePath } from "./home-paths";

/** A design's files for one host, at their paths under a target's root. */
export interface Placed {
  /** The definition comes first. */
  files: SourceFile[];
  /** The paths of earlier files that stay as they are, and stay on the record. */
  kept: string[];
  indexed: IndexEntry[];
  /** The formula tools that its host must be able to reach. */
  formulas?: string[] | undefined;
  losses: Loss[];
  refused: string | null;
  /** How it would be allowed more than its author said, if it would. */
  widening: string | null;
}

export interface Placing {
  slug: string;
  content: Content;
  format: AnyFormatId;
  isHome: boolean;
  /** What it has there now, in this format. */
  installed?: { files: readonly SourceFile[]; detail: unknown } | undefined;
  standing?: Standing | undefined;
  /** How Muster is started here, for a bundle that carries its own formula server. */
  launch?: Launch;
  /** Whether another design has this path. */
  isTaken?: (path: string) => boolean;
}

export function placeDesign(placing: Placing): Placed {
  const { slug, content, format, isHome, installed, standing, isTaken } = placing;
  const inPlace = inPlaceOf(installed?.detail);
  if (installed && inPlace && content.format === format) {
    const files = filesInPlace(content, inPlace.root, installed.files);
    return { files, kept: [], indexed: [], losses: [], refused: null, widening: null };
  }

  const moved = (path: string): string => (isHome ? homePath(format, path) : path);
  const [item] = planExport([{ label: slug, content, standing }], format, {
    allowWider: false,
    launch: placing.launch,
    isTaken: (path) => isTaken?.(moved(path)) ?? false,
  }).items;
  if (!item) throw new Error(`The export of ${slug} has no item.`);
  const verdict = {
    losses: item.losses,
    refused: item.awaitsConsent ? null : item.refused,
    widening: item.awaitsConsent ? item.refused : null,
  };
  if (installed && inPlace) return { ...verdict, ...convertedInPlace(placing, item.files[0]) };

  const files = item.files.map((file) => ({ ...file, path: moved(file.path) }));
  const kept = format === "guild" ? keptByGuild(files, installed?.files ?? []) : [];
  return { ...verdict, files, kept, indexed: item.indexed, formulas: item.formulas };
}

/** The draft has changed its format, and the folder's file keeps the one that it has. */
function convertedInPlace(
  { content, format, installed }: Placing,
  definition: SourceFile,
): Pick<Placed, "files" | "kept" | "indexed"> & Partial<Placed> {
  const path = installed?.files[0]?.path ?? definition.path;
  if (content.kind === "agent") return { files: [{ ...definition, path }], kept: [], indexed: [] };
  const refused = `The team is now kept as \`${content.format}\`, and this folder has it as \`${format}\`. Uninstall it here, which leaves its files, and install it afresh.`;
  return { files: [], kept: [], indexed: [], refused };
}

/** The records of earlier runs are history, and proposing a version does not unregister another. */
function keptByGuild(files: readonly SourceFile[], installed: readonly SourceFile[]): string[] {
  const isProposal = files.some(({ path }) => isProposed(path));
  return installed
    .map(({ path }) => path)
    .filter((path) => files.every((file) => file.path !== path))
    .filter(
      (path) =>
        path.startsWith(".guild/evolve/") ||
        (isProposal && !isProposed(path) && !path.startsWith(".guild/skills/proposed-")),
    );
}
