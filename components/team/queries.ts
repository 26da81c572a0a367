import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import type { Pin } from "@/lib/team/member";
import { listDesignsAction } from "../library/actions";
import { unwrap } from "../use-action";
import { libraryAgentAction, listSkillsAction } from "./actions";

export const libraryAgentQuery = (pin: Pin) =>
  queryOptions({
    queryKey: ["library-agent", pin],
    queryFn: () => unwrap(libraryAgentAction(pin)),
    retry: false,
    gcTime: 0,
  });

export const liveAgentsQuery = (q: string) =>
  queryOptions({
    queryKey: ["live-agents", q],
    queryFn: () => unwrap(listDesignsAction({ kind: "agent", live: "yes", q, pageSize: 8 })),
    placeholderData: keepPreviousData,
  });

export const skillsQuery = queryOptions({
  queryKey: ["skills"],
  queryFn: () => unwrap(listSkillsAction({})),
});
