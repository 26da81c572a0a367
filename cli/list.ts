import { STAGE_LABELS } from "@/lib/release/stage";
import { ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { listDesigns } from "@/lib/server/design/list-designs";
import { clip } from "@/lib/text/clip";
import { plural } from "@/lib/text/plural";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { summaryLine } from "./output/file-lines";
import { type Line, paragraphs, toned } from "./output/line";
import { EXIT, type Report } from "./output/report";
import { table } from "./output/table";

const HEADINGS = ["NAME", "KIND", "STAGE", "LIVE", "DESCRIPTION"];

interface Options extends StudioOptions {
  query?: string;
}

export function list(options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const listed = await listDesigns(LOCAL_OWNER, {
      q: options.query,
      sort: options.query ? undefined : "name",
    });
    if (!listed.ok) return listed;
    const designs = listed.value.designs.map(
      ({ slug, kind, stage, live, adopted, grounds, description }) => ({
        name: slug,
        kind,
        stage,
        live,
        adopted,
        evidence: grounds?.evidence ?? null,
        description,
      }),
    );
    const rows = designs.map(({ name, kind, stage, live, adopted, description }) => [
      toned("cyan", name),
      kind,
      STAGE_LABELS[stage],
      live === null ? "-" : `v${live}${adopted ? " (adopted, untested)" : ""}`,
      toned("dim", clip(description, 60)),
    ]);
    return ok({
      status: EXIT.fine,
      json: { designs },
      lines: () =>
        rows.length === 0
          ? [emptyLine(options.query)]
          : paragraphs(table([HEADINGS.map((heading) => toned("dim", heading)), ...rows]), [
              summaryLine([plural(rows.length, "design")]),
            ]),
    });
  });
}

function emptyLine(query: string | undefined): Line {
  return query
    ? [`No design matches "${query}".`]
    : [
        "This studio is empty. Add agents or teams with `muster import PATH`, or design one with `muster serve`.",
      ];
}
