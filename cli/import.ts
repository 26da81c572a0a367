import type { Outcome } from "@/lib/design/job";
import { discoverAgents } from "@/lib/formats/discover-agents";
import { stemOf } from "@/lib/formats/paths";
import { skillFileLosses } from "@/lib/formats/skill-files";
import type { RawFile } from "@/lib/formats/source-file";
import { ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { collectFiles } from "@/lib/server/disk/collect-files";
import { filesBeside } from "@/lib/server/disk/files-beside";
import { startImport } from "@/lib/server/import/start-import";
import type { StudioOptions } from "./data-folder";
import { finishImport } from "./finish-import";
import { inStudio } from "./in-studio";
import { errorLines, summaryLine } from "./output/file-lines";
import { type Line, paragraphs, toned } from "./output/line";
import { progress } from "./output/progress";
import { type Report, statusOf } from "./output/report";
import { table } from "./output/table";
import { nothingFoundIn, type SourceOptions, shownError } from "./read-sources";

interface Options extends StudioOptions, SourceOptions {
  adopt?: boolean;
}

export async function importFiles(paths: readonly string[], options: Options): Promise<Report> {
  const collected = await collectFiles(paths, progress("Reading"), options.from);
  return inStudio(options, async () => {
    const { from, adopt } = options;
    const input = { files: collected.files, named: [...collected.named], from, adopt };
    const started = await startImport(LOCAL_OWNER, input);
    if (!started.ok) return started;
    const finished = await finishImport(started.value.jobId);
    if (!finished.ok) return finished;

    const designs = finished.value;
    const problems = [...collected.unreachable, ...collected.refused, ...started.value.errors];
    const errors =
      designs.length + problems.length > 0 ? problems.map(shownError) : paths.map(nothingFoundIn);
    const skipped = collected.skipped + started.value.skipped.length;
    const count = (wanted: Outcome["result"]): number =>
      designs.filter(({ result }) => result === wanted).length;
    const counts = {
      created: count("created"),
      updated: count("updated"),
      unchanged: count("unchanged"),
    };
    const summary = [
      ...Object.entries(counts).map(([result, number]) => `${number} ${result}`),
      errors.length > 0 && `${errors.length} refused`,
    ];
    const notes = [
      ...designs.flatMap(({ slug, notes }) => notes.map((message) => ({ name: slug, message }))),
      ...leftBehind(collected.files),
    ];
    return ok({
      status: statusOf({ usable: designs.length, problems: errors.length }),
      json: { ...counts, errors, notes, skipped },
      lines: () =>
        paragraphs(
          changeLines(designs),
          table(notes.map(({ name, message }) => [toned("yellow", "note"), name, message])),
          errorLines(errors),
          [summaryLine(summary, skipped)],
        ),
    });
  });
}

/** The files beside each skill, which the studio does not take in. */
function leftBehind(files: readonly RawFile[]): { name: string; message: string }[] {
  const { found } = discoverAgents(files.filter(({ path }) => /\/skill\.md$/i.test(path)));
  return found.flatMap(({ path, content }) =>
    skillFileLosses(content, filesBeside(content)).map(({ message }) => ({
      name: stemOf(path),
      message,
    })),
  );
}

function changeLines(designs: readonly Outcome[]): Line[] {
  const changed = designs.filter(({ result }) => result !== "unchanged");
  return table(changed.map(({ result, slug }) => [toned("green", result), slug]));
}
