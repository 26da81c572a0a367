import { readContent } from "@/lib/formats/agent-content";
import { fail, ok, type Result } from "@/lib/result";
import type { BoundaryEdit } from "@/lib/routing/boundary";
import type { ProposedPrompt } from "@/lib/routing/gates/propose-prompts";
import type { RoutingReport } from "@/lib/routing/gates/report";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { getDraft } from "@/lib/server/draft/get-draft";
import { surveyDraft } from "@/lib/server/routing/survey-draft";

export interface DraftSurvey {
  report: RoutingReport;
  /** By slug, for the neighbours with too few cases. */
  neighbourPrompts: Record<string, ProposedPrompt[]>;
  edits: BoundaryEdit[];
}

/** What the Routing tab shows of an agent's draft. */
export async function readSurvey(slug: string): Promise<Result<DraftSurvey>> {
  const draft = await getDraft(LOCAL_OWNER, { slug });
  if (!draft.ok) return draft;
  const { content } = draft.value;
  if (content.kind !== "agent") {
    return fail("invalid", `${slug} is a team, which is not routed to.`, "Name an agent.");
  }
  const survey = await surveyDraft(LOCAL_OWNER, { slug, content });
  if (!survey.ok) return survey;
  return ok({ ...survey.value, edits: readContent(content).agent.boundaryEdits });
}
