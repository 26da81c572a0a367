import type { Team } from "@/lib/team/team";
import type { TeamPath } from "@/lib/team/team-path";
import type { Span } from "@/lib/text/span";
import type { SourceFiles } from "../content";
import type { Written } from "../format";
import type { TeamFormatId } from "../format-id";
import type { SourceFile } from "../source-file";

/** A stretch of one of a bundle's files. */
export interface Place {
  file: string;
  span: Span;
}

export interface ReadProblem extends Place {
  message: string;
  remedy: string;
  /** The part of the team that it is about, where there is one. */
  path: TeamPath | null;
  severity: "error" | "warning" | "info";
}

export interface TeamReading {
  /** As much as could be read. What the format does not hold is blank. */
  team: Team;
  /** Values that were passed over or read leniently. The rest of the team stands. */
  problems: ReadProblem[];
  /** Set when the files are no usable team. They can still be saved as a draft. */
  failure: ReadProblem | null;
  /** Where a part is written, or else its nearest parent. `within` is a stretch of a string's value. */
  locate(path: TeamPath, within?: Span): Place;
}

/** The files of one team, among others. */
export interface Bundle {
  /** The folder that the paths of `files` are relative to. It is empty, or ends with a slash. */
  root: string;
  files: SourceFiles;
}

export const DIALECTS = ["package", "hub"] as const;
export type Dialect = (typeof DIALECTS)[number];

export interface WriteOptions {
  /** OpenClaw's own file names, or those of its community hub. */
  dialect?: Dialect | undefined;
  /** The ids of the skills that the caller will put into a plugin. */
  bundled?: ReadonlySet<string> | undefined;
}

export interface TeamFormat {
  id: TeamFormatId;
  /** Where a bundle belongs, from a project's root. It is empty, or ends with a slash. */
  folder(team: Team): string;
  /**
   * The teams among these files, each with every file that belongs to it. With `insist`, the person
   * has named this format, so files that could be something else count too.
   */
  findBundles(files: readonly SourceFile[], insist: boolean): Bundle[];
  /** Never throws. */
  read(files: SourceFiles): TeamReading;
  /** Makes the files say as much of `team` as they can, touching only the lines that differ. */
  edit(files: SourceFiles, team: Team): SourceFiles;
  /** Paths are relative to `folder`. */
  write(team: Team, options?: WriteOptions): Written;
}
