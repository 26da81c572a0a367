import type { Overlap } from "@/lib/routing/router";
import { clip } from "@/lib/text/clip";
import { plural } from "@/lib/text/plural";
import type { MethodOptions } from "./options";
import { summaryLine } from "./output/file-lines";
import { type Line, paragraphs, toned } from "./output/line";
import { failureReport, type Report, statusOf } from "./output/report";
import { methodLines, nothingReport, remarkLines } from "./output/routing-lines";
import { table } from "./output/table";
import type { SourceOptions } from "./read-sources";
import { readRosterPaths } from "./routing/read-roster-paths";
import { withRouter } from "./routing/with-router";

interface Options extends SourceOptions, MethodOptions {
  maxPairs?: number;
}

/** An overlap is advice, like a warning, so it fails the command only beyond `--max-pairs`. */
export async function overlap(paths: readonly string[], options: Options): Promise<Report> {
  const { value: roster, ...remarks } = await readRosterPaths(paths, options);
  if (roster.length === 0) {
    return nothingReport("No agent was found.", "Name their folder, or a JSON list.", remarks);
  }
  const found = await withRouter(options, (router) => router.overlaps(roster));
  if (!found.ok) return failureReport(found.error);

  const { used, answer: pairs } = found.value;
  const excess = Math.max(0, pairs.length - (options.maxPairs ?? pairs.length));
  const summary = [
    plural(roster.length, "agent"),
    pairs.length > 0 ? plural(pairs.length, "overlapping pair") : "no overlap",
    excess > 0 && `${excess} more than --max-pairs allows`,
    remarks.errors.length > 0 && `${remarks.errors.length} refused`,
  ];
  return {
    status: statusOf({ usable: roster.length, problems: remarks.errors.length + excess }),
    json: { ...used, agents: roster.length, pairs, ...remarks },
    lines: () =>
      paragraphs(pairs.flatMap(pairLines), remarkLines(remarks), [
        summaryLine(summary),
        ...methodLines(used),
      ]),
  };
}

function pairLines({ a, b, score, phrases }: Overlap): Line[] {
  const blame = (name: string, blamed: readonly string[]) => {
    const quoted = blamed.slice(0, 3).map((phrase) => `"${clip(phrase, 60)}"`);
    return quoted.length > 0 ? [["    ", clip(name, 40), toned("dim", quoted.join(", "))]] : [];
  };
  return [
    [toned("yellow", score.toFixed(2)), "  ", toned("cyan", a), " and ", toned("cyan", b)],
    ...table([...blame(a, phrases.a), ...blame(b, phrases.b)]),
  ];
}
