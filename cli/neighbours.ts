import { ok } from "@/lib/result";
import { faultsOfClause } from "@/lib/routing/gates/boundary-gates";
import { isRight, type NeighbourReport } from "@/lib/routing/gates/report";
import { plural } from "@/lib/text/plural";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { type Line, paragraphs, toned } from "./output/line";
import { EXIT, type Report } from "./output/report";
import { table } from "./output/table";
import { type DraftSurvey, readSurvey } from "./routing/read-survey";

/** It only informs: `evaluate` is what decides. */
export function neighbours(name: string, options: StudioOptions): Promise<Report> {
  return inStudio(options, async () => {
    const survey = await readSurvey(name);
    if (!survey.ok) return survey;
    const { report } = survey.value;
    const shown = report.neighbours.map((neighbour) => showNeighbour(neighbour, survey.value));
    const misrouted = report.cases
      .filter((paired) => !isRight(paired))
      .map(({ prompt, owner, shouldTrigger, after }) => ({
        prompt,
        owner,
        shouldTrigger,
        chosen: after,
      }));
    const rows = misrouted.map(({ prompt, owner, shouldTrigger, chosen }) => [
      toned("red", "misrouted"),
      `“${prompt}” goes to ${chosen ?? "nobody"}, and is ${shouldTrigger ? "" : "not "}for ${owner}.`,
    ]);
    const summary = `${plural(shown.length, "neighbour")} and ${plural(misrouted.length, "misrouted case")}, by the ${report.method} method.`;
    const next = `\`muster clause ${name} NEIGHBOUR\` accepts a clause, and \`muster overrule ${name} PROMPT --reason TEXT\` overrules the router.`;
    return ok({
      status: EXIT.fine,
      json: { name, method: report.method, neighbours: shown, misrouted },
      lines: () =>
        paragraphs(...shown.map(neighbourLines), table(rows), [
          [toned("bold", summary)],
          ...(shown.length + rows.length > 0 ? [[toned("dim", next)]] : []),
        ]),
    });
  });
}

export interface ShownNeighbour {
  name: string;
  loses: string[];
  takes: string[];
  clause: { topic: string; accepted: boolean; problems: string[] } | null;
  prompts: { confirmed: string[]; proposed: string[] };
}

export function showNeighbour(neighbour: NeighbourReport, survey: DraftSurvey): ShownNeighbour {
  const { name, slug, loses, takes, clause, confirmed } = neighbour;
  const proposed = (survey.neighbourPrompts[slug] ?? []).map(({ prompt }) => prompt);
  return {
    name,
    loses,
    takes,
    clause: clause && {
      topic: clause.topic,
      accepted: clause.isAccepted,
      problems: faultsOfClause(neighbour, clause).map(({ message }) => message),
    },
    prompts: { confirmed, proposed: proposed.filter((prompt) => !confirmed.includes(prompt)) },
  };
}

export function neighbourLines({ name, loses, takes, clause, prompts }: ShownNeighbour): Line[] {
  const rows = (label: string, texts: string[]) =>
    texts.map((text) => [toned("dim", `  ${label}`), text]);
  const state = clause?.accepted ? "accepted clause" : "proposed clause";
  return [
    [toned("cyan", name)],
    ...table([
      ...rows("loses", loses),
      ...rows("takes", takes),
      ...rows(state, clause ? [`DO NOT TRIGGER for: ${clause.topic}`] : []),
      ...rows("problem", clause?.problems ?? []),
      ...rows("confirmed prompt", prompts.confirmed),
      ...rows("proposed prompt", prompts.proposed),
    ]),
  ];
}
