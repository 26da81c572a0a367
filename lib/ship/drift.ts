import type { DesignKind } from "@/lib/design/design-kind";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { Failure } from "@/lib/result";
import { plural } from "@/lib/text/plural";
import type { Target } from "./target";

/** In the order in which they need a person. */
export const FILE_STATES = [
  "unreadable",
  "changed_in_both",
  "changed_on_disk",
  "renamed",
  "missing",
  "new",
  "changed_in_studio",
  "in_step",
] as const;
export type FileState = (typeof FILE_STATES)[number];

const STATE_WORDS: Record<FileState, string> = {
  unreadable: "unreadable",
  changed_in_both: "changed in both",
  changed_on_disk: "changed on disk",
  renamed: "renamed",
  missing: "missing",
  new: "new",
  changed_in_studio: "changed in the studio",
  in_step: "in step",
};

export interface TrackedDesign {
  slug: string;
  kind: DesignKind;
  /** The version that was installed. Null for a draft that is kept in step. */
  version: number | null;
  live: number | null;
  hasConflict: boolean;
  isArchived: boolean;
}

export interface FileStatus {
  /** Relative to the target's root. */
  path: string;
  state: FileState;
  format: AnyFormatId | null;
  /** Null for a file that no design came from yet. */
  design: TrackedDesign | null;
  renamedTo: string | null;
  /** Why it is unreadable. */
  message: string | null;
}

export interface TargetStatus {
  target: Target;
  files: FileStatus[];
  /** Set when the target could not be read, and so has no files. */
  error: Failure | null;
}

/** A target's status without its files, for a list of targets. */
export interface DriftSummary {
  targetId: string;
  files: number;
  drifted: number;
  isUnreadable: boolean;
  tally: string;
}

/** What a pull did for one design. */
export interface Pulled {
  slug: string;
  kind: DesignKind;
  result: "merged" | "conflict" | "renamed" | "untracked" | "refused";
  notes: string[];
}

/** A pulled file counts as in step, so nothing later warns that an install would revert it. */
export function remarkOnPull(
  pulled: readonly { result: string }[],
  { isLinked }: Target,
): string | null {
  if (isLinked || !pulled.some(({ result }) => result === "merged")) return null;
  return "Publish what was pulled, or the next install writes the live version over it.";
}

export function describeState(state: FileState, { kind }: Target): string {
  const isAway = kind === "gateway" && state === "changed_on_disk";
  return isAway ? "changed on the gateway" : STATE_WORDS[state];
}

/** What else is worth knowing of a file, in a sentence. */
export function remarkOn(file: FileStatus, { isLinked }: Target): string | null {
  const { state, design, renamedTo, message } = file;
  if (message) return message;
  if (renamedTo) return `It is now \`${renamedTo}\`.`;
  if (!design || isInStep(file)) return null;
  if (design.isArchived) return "Its design is archived.";
  if (design.hasConflict) return "Its draft has a conflict to settle.";
  const isBehind = !isLinked && (state === "changed_in_studio" || state === "changed_in_both");
  return isBehind && design.live !== null ? `Version ${design.live} is live.` : null;
}

export function isInStep({ state, design }: FileStatus): boolean {
  return state === "in_step" && !design?.hasConflict;
}

export function hasDrift({ files, error }: TargetStatus): boolean {
  return error !== null || !files.every(isInStep);
}

export function summariseDrift(status: TargetStatus): DriftSummary {
  const { target, files, error } = status;
  return {
    targetId: target.id,
    files: files.length,
    drifted: files.filter((file) => !isInStep(file)).length,
    isUnreadable: error !== null,
    tally: tallyOf(status),
  };
}

export function isPullable({ state }: FileStatus, { kind, isLinked }: Target): boolean {
  if (kind === "gateway") return false;
  if (state === "changed_on_disk" || state === "changed_in_both") return true;
  return isLinked && (state === "new" || state === "renamed" || state === "missing");
}

/** How many files are in each state, in a sentence. */
export function tallyOf({ target, files }: TargetStatus): string {
  if (files.every(({ state }) => state === "in_step")) {
    return `${plural(files.length, "file")} in step.`;
  }
  const counts = FILE_STATES.flatMap((state) => {
    const { length } = files.filter((file) => file.state === state);
    return length > 0 ? `${length} ${describeState(state, target)}` : [];
  });
  return `${counts.join(", ")}.`;
}
