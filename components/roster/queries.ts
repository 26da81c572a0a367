import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import {
  listOverlapsAction,
  previewClauseAction,
  recommendTeamAction,
  tryPromptAction,
} from "./actions";
import type { RosterView } from "./use-roster-view";

export interface Clause {
  agent: string;
  owner: string;
  topic: string;
}

/** An answer stays while the next is on its way, and a refusal is shown at once. */
const WHILE_TYPING = { placeholderData: keepPreviousData, retry: false } as const;

export const overlapsQuery = ({ prompt: _, ...filter }: RosterView) =>
  queryOptions({
    queryKey: ["overlaps", filter],
    queryFn: () => unwrap(listOverlapsAction(filter)),
    ...WHILE_TYPING,
  });

export const clauseQuery = (clause: Clause) =>
  queryOptions({
    queryKey: ["clause", clause],
    queryFn: () => unwrap(previewClauseAction(clause)),
    ...WHILE_TYPING,
  });

export const promptQuery = (prompt: string) =>
  queryOptions({
    queryKey: ["prompt", prompt],
    queryFn: async () => ({
      prompt,
      routing: await unwrap(tryPromptAction({ prompt })),
      recommendation: await unwrap(recommendTeamAction({ task: prompt })),
    }),
    refetchOnWindowFocus: false,
    ...WHILE_TYPING,
  });
