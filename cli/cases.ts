import type { RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { addCases } from "@/lib/server/behaviour/add-cases";
import { explainDiskError } from "@/lib/server/disk/disk-failure";
import { readBounded } from "@/lib/server/disk/read-bounded";
import { plural } from "@/lib/text/plural";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { errorLines, summaryLine } from "./output/file-lines";
import { paragraphs, toned } from "./output/line";
import { failureReport, type Report, statusOf } from "./output/report";
import { shownPath } from "./output/shown-path";

export async function cases(name: string, path: string, options: StudioOptions): Promise<Report> {
  const file = readCases(path);
  if (!file.ok) return failureReport(file.error);
  return inStudio(options, async () => {
    const result = await addCases(LOCAL_OWNER, { slug: name, file: file.value });
    if (!result.ok) return result;

    const { slug, added, unchanged, problems, ignored } = result.value;
    const { behaviour, shouldGet, shouldNotGet } = added;
    const triggers = shouldGet + shouldNotGet;
    const usable = behaviour + triggers + unchanged;
    if (usable + problems.length === 0) {
      return fail("unreadable", `${path} holds no cases.`, "Add a row for each one.");
    }
    const errors = problems.map((problem) => ({ path: shownPath(path), ...problem }));
    const kinds = [
      behaviour > 0 && plural(behaviour, "behaviour case"),
      triggers > 0 &&
        `${plural(triggers, "trigger case")} (${shouldGet} to get, ${shouldNotGet} not to)`,
    ];
    const summary = [
      `Added ${kinds.filter(Boolean).join(" and ") || "nothing"} to the draft of ${slug}`,
      unchanged > 0 && `${unchanged} already there`,
      errors.length > 0 && `${plural(errors.length, "row")} refused`,
    ];
    return ok({
      status: statusOf({ usable, problems: errors.length }),
      json: { name: slug, added: behaviour + triggers, ...added, unchanged, errors, ignored },
      lines: () =>
        paragraphs(
          errorLines(errors),
          ignored.length > 0
            ? [[toned("yellow", "note"), `  Columns not read: ${ignored.join(", ")}.`]]
            : [],
          [summaryLine(summary)],
        ),
    });
  });
}

function readCases(path: string): Result<RawFile> {
  try {
    const bytes = readBounded(path);
    if (bytes.length > LIMITS.fileBytes) {
      return fail("limit", `${path} is larger than the limit of 2 MB.`, "Keep fewer cases in it.");
    }
    return ok({ path, bytes });
  } catch (error) {
    const { message, remedy } = explainDiskError(error);
    return fail("unreadable", `${path} cannot be read. ${message}`, remedy);
  }
}
