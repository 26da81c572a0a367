import type { AgentContent } from "@/lib/formats/content";
import { discover } from "@/lib/formats/discover";
import type { FormatId } from "@/lib/formats/format-id";
import type { FileError } from "@/lib/formats/source-file";
import { collectFiles } from "@/lib/server/disk/collect-files";
import { progress } from "./output/progress";
import { shownPath } from "./output/shown-path";

export interface SourceOptions {
  from?: FormatId;
}

/** A definition, labelled with its path as shown. The paths inside its content are absolute. */
export interface Source {
  label: string;
  content: AgentContent;
}

export interface Sources {
  found: Source[];
  /** Files that hold no usable definition, with their content where it could be decoded. */
  broken: { error: FileError; content: AgentContent | null }[];
  /** Every problem: the paths that led to no file, then the broken files. */
  errors: FileError[];
  skipped: number;
  /** The absolute paths of the files that lie inside a zip. */
  archived: ReadonlySet<string>;
}

/** The definitions under the PATH arguments of a command. */
export async function readSources(
  paths: readonly string[],
  { from }: SourceOptions,
): Promise<Sources> {
  const collected = await collectFiles(paths, progress("Reading"));
  const onProgress = progress("Parsing");
  const discoveries = collected.files.map((file, position, { length }) => {
    onProgress(position + 1, length);
    return discover([file], { from, named: collected.named });
  });

  const found = discoveries
    .flatMap((discovery) => discovery.found)
    .map(({ path, content }) => ({ label: shownPath(path), content }));
  const broken = [
    ...collected.refused.map((error) => ({ error: shownError(error), content: null })),
    ...discoveries
      .flatMap((discovery) => discovery.errors)
      .map((error) => ({ error: shownError(error), content: error.content })),
  ];
  const errors = [...collected.unreachable.map(shownError), ...broken.map(({ error }) => error)];
  return {
    found,
    broken,
    errors: found.length + errors.length > 0 ? errors : paths.map(nothingFoundIn),
    skipped: collected.skipped + discoveries.flatMap((discovery) => discovery.skipped).length,
    archived: collected.archived,
  };
}

export function shownError({ path, line, message }: FileError): FileError {
  return { path: shownPath(path), line, message };
}

export function nothingFoundIn(path: string): FileError {
  const message =
    "No agent definition is here. Name the folder that holds them, such as .claude/agents, " +
    "or name one file to learn why it was skipped.";
  return { path: shownPath(path), line: 1, message };
}
