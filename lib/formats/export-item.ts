import type { Content, SourceFiles } from "./content";
import type { IndexEntry, Loss } from "./format";
import { type AnyFormatId, FORMAT_LABELS } from "./format-id";
import type { Standing } from "./guild/run-records";
import type { SourceFile } from "./source-file";

export interface ExportSource<Kind extends Content = Content> {
  label: string;
  content: Kind;
  /** What else the folder of a skill or a team holds, where that is known. */
  beside?: readonly string[] | undefined;
  /** Where it stands in a studio, for a format that keeps records of that. */
  standing?: Standing | undefined;
}

export interface ExportOptions {
  allowWider: boolean;
  /** Whether something outside this export has a path, so that it must be kept clear of. */
  isTaken?: ((path: string) => boolean) | undefined;
}

/** One design's files. They are written together or not at all. */
export interface ExportItem {
  label: string;
  kind: Content["kind"];
  /** The plain agents among the files, for a format that keeps a list of them. */
  indexed: IndexEntry[];
  files: SourceFiles;
  /** Where an earlier export may have left the same files. Each goes if it is unchanged. */
  movedFrom?: SourceFile[];
  losses: Loss[];
  /** The formula tools that it needs, if any, for which its host must be told of a server. */
  formulas?: string[];
  /** Why it must not be written. */
  refused: string | null;
  /** Whether accepting wider access would lift the refusal. */
  awaitsConsent: boolean;
}

export function needsFormulas(items: readonly Pick<ExportItem, "formulas">[]): boolean {
  return items.some(({ formulas = [] }) => formulas.length > 0);
}

export function refusalOf(
  failure: { message: string; remedy: string } | null,
  losses: readonly Loss[],
  to: AnyFormatId,
  allowWider: boolean,
): Pick<ExportItem, "refused" | "awaitsConsent"> {
  if (failure) {
    const refused = `It cannot be converted. ${failure.message} ${failure.remedy}`;
    return { refused, awaitsConsent: false };
  }
  const widenings = losses.filter((loss) => loss.widens).map((loss) => loss.message);
  if (allowWider || widenings.length === 0) return { refused: null, awaitsConsent: false };
  const refused = `As ${FORMAT_LABELS[to]} it would be allowed more than it is now. ${widenings.join(" ")}`;
  return { refused, awaitsConsent: true };
}

/** macOS and Windows tell names apart by neither case nor composition. */
export function keyOf(path: string): string {
  return path.normalize("NFC").toLowerCase();
}
