import fs from "node:fs";
import type { Outcome } from "@/lib/design/job";
import { fail, ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { linkFolder } from "@/lib/server/link/link-folder";
import { unlinkFolder } from "@/lib/server/link/unlink-folder";
import { resolveTarget } from "@/lib/server/target/resolve-target";
import { knownTarget } from "./chosen-targets";
import type { StudioOptions } from "./data-folder";
import { finishImport } from "./finish-import";
import { inStudio } from "./in-studio";
import { errorLines, summaryLine } from "./output/file-lines";
import { paragraphs, toned } from "./output/line";
import { EXIT, type Report } from "./output/report";
import { table } from "./output/table";
import { pathAt } from "./output/target-path";

export function link(given: string, options: StudioOptions & { adopt?: boolean }): Promise<Report> {
  return inStudio(options, async () => {
    // Resolving would register whatever is given, and make a folder that is only mistyped.
    const seen = await resolveTarget(LOCAL_OWNER, { given, isDryRun: true });
    if (!seen.ok) return seen;
    const { kind, address } = seen.value.target;
    if (kind !== "folder" || !fs.existsSync(address)) {
      const remedy = "Name the folder that holds the definitions.";
      return fail("invalid", `${given} is not a project's folder.`, remedy);
    }
    const resolved = await resolveTarget(LOCAL_OWNER, { given });
    if (!resolved.ok) return resolved;
    const { target } = resolved.value;
    const linked = await linkFolder(LOCAL_OWNER, { target: target.name, adopt: options.adopt });
    if (!linked.ok) return linked;
    const { jobId } = linked.value;
    const imported = jobId === null ? ok([]) : await finishImport(jobId);
    if (!imported.ok) return imported;

    const count = (wanted: Outcome["result"]): number =>
      imported.value.filter(({ result }) => result === wanted).length;
    const counts = {
      created: count("created"),
      updated: count("updated"),
      unchanged: count("unchanged"),
    };
    const errors = linked.value.errors.map((one) => ({ ...one, path: pathAt(target, one.path) }));
    const notes = imported.value.flatMap(({ slug, notes }) =>
      notes.map((message) => ({ name: slug, message })),
    );
    return ok({
      status: errors.length > 0 ? EXIT.refused : EXIT.fine,
      json: { target: target.name, ...counts, errors, notes },
      lines: () =>
        paragraphs(
          table(notes.map(({ name, message }) => [toned("yellow", "note"), name, message])),
          errorLines(errors),
          [
            ["Linked ", toned("cyan", target.name), `: ${target.address}`],
            summaryLine([
              ...Object.entries(counts).map(([result, number]) => `${number} ${result}`),
              errors.length > 0 && `${errors.length} refused`,
            ]),
          ],
        ),
    });
  });
}

export function unlink(given: string, options: StudioOptions): Promise<Report> {
  return inStudio(options, async () => {
    const target = await knownTarget(given);
    if (!target.ok) return target;
    const { name } = target.value;
    const done = await unlinkFolder(LOCAL_OWNER, { target: name });
    if (!done.ok) return done;
    return ok({
      status: EXIT.fine,
      json: { target: name },
      lines: () => [[`Unlinked ${name}. Its files and their designs stay.`]],
    });
  });
}
