import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import type { OutputOf } from "../door";
import { useDebounced } from "../ui/use-debounced";
import { unwrap } from "../use-action";
import { surveyAction } from "./actions";

export type Survey = OutputOf<typeof surveyAction>;

export interface Surveying {
  survey: Survey | undefined;
  error: Error | null;
  /** The survey is of earlier text. */
  isBehind: boolean;
}

/** What the routing gates would say of the text, asked again once the typing pauses. */
export function useSurvey(slug: string | null, content: AgentContent, enabled = true): Surveying {
  const settled = useDebounced(content, 350);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["survey", slug, routedPartOf(settled)],
    queryFn: () => unwrap(surveyAction({ slug, content: settled })),
    placeholderData: keepPreviousData,
    enabled,
  });
  const isBehind = isPlaceholderData || routedPartOf(settled) !== routedPartOf(content);
  return { survey: data, error, isBehind };
}

function routedPartOf(content: AgentContent): string {
  const { name, description, triggerCases, boundaryEdits, disputes, answers } =
    readContent(content).agent;
  return JSON.stringify([
    name,
    description,
    triggerCases,
    boundaryEdits,
    disputes,
    answers?.blueprint,
  ]);
}
