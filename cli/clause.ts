import { fail, ok, type Result } from "@/lib/result";
import type { BoundaryEdit } from "@/lib/routing/boundary";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { editBoundary } from "@/lib/server/routing/edit-boundary";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { neighbourLines, showNeighbour } from "./neighbours";
import { paragraphs, toned } from "./output/line";
import { EXIT, type Report } from "./output/report";
import { type DraftSurvey, readSurvey } from "./routing/read-survey";

interface Options extends StudioOptions {
  topic?: string;
  own?: string[];
  withdraw?: boolean;
}

/** Exits 1 if the clause, though it is kept in the draft, would fail its gate. */
export function clause(name: string, neighbour: string, options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const before = await readSurvey(name);
    if (!before.ok) return before;
    const edit = editOf(before.value, name, neighbour, options);
    if (!edit.ok) return edit;
    const saved = await editBoundary(LOCAL_OWNER, { slug: name, edit: edit.value });
    if (!saved.ok) return saved;

    const after = await readSurvey(name);
    if (!after.ok) return after;
    const { id } = edit.value;
    const found = after.value.report.neighbours.find((one) => one.name === id);
    const shown = found && !options.withdraw ? showNeighbour(found, after.value) : null;
    const news = shown
      ? `The draft of ${name} asks this of ${id}. It goes live when ${name} does.`
      : `The draft of ${name} asks nothing of ${id}.`;
    const fails = shown?.clause?.accepted && shown.clause.problems.length > 0;
    return ok({
      status: fails ? EXIT.refused : EXIT.fine,
      json: { name, neighbour: shown },
      lines: () => paragraphs(shown ? neighbourLines(shown) : [], [[toned("bold", news)]]),
    });
  });
}

function editOf(
  { report, edits }: DraftSurvey,
  slug: string,
  given: string,
  { topic, own = [], withdraw }: Options,
): Result<BoundaryEdit> {
  const neighbour = report.neighbours.find((one) => [one.name, one.slug].includes(given));
  const id = neighbour?.name ?? given;
  const earlier = edits.find((edit) => edit.id === id);
  if (withdraw && (neighbour || earlier)) return ok({ id, topic: "", prompts: [] });
  if (!neighbour) {
    const remedy = `\`muster neighbours ${slug}\` lists them.`;
    return fail("not_found", `${given} is no neighbour of ${slug}.`, remedy);
  }
  const prompts = [...new Set([...(earlier?.prompts ?? []), ...own])];
  // Confirming a neighbour's prompts accepts no clause along with them.
  const worded = topic ?? (own.length > 0 ? (earlier?.topic ?? "") : neighbour.clause?.topic);
  if (worded !== undefined) return ok({ id, topic: worded, prompts });
  return fail("invalid", `No clause is proposed for ${id}.`, "Word one with `--topic`.");
}
