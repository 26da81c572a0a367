import { fail, ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { disputeCase } from "@/lib/server/routing/dispute-case";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { EXIT, type Report } from "./output/report";
import { readSurvey } from "./routing/read-survey";

interface Options extends StudioOptions {
  reason: string;
}

export function overrule(name: string, given: string, options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const survey = await readSurvey(name);
    if (!survey.ok) return survey;
    // A mark on a mistyped prompt would be audited and do nothing.
    const prompt = given.trim();
    if (!survey.value.report.cases.some((paired) => paired.prompt === prompt)) {
      const message = `Neither ${name} nor a neighbour has the confirmed case “${prompt}”.`;
      return fail("not_found", message, `Copy it from \`muster neighbours ${name}\`.`);
    }
    const { reason } = options;
    const marked = await disputeCase(LOCAL_OWNER, { slug: name, prompt, reason });
    if (!marked.ok) return marked;
    return ok({
      status: EXIT.fine,
      json: { name, prompt, reason },
      lines: () => [
        [`The case counts as right in the draft of ${name}. Reviewers see the reason.`],
      ],
    });
  });
}
