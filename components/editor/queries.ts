import { queryOptions } from "@tanstack/react-query";
import type { OpenDraft } from "@/lib/server/draft/get-draft";
import { callRoute, routeUrl } from "../live/call-route";
import { unwrap } from "../use-action";

export const draftQuery = (slug: string) =>
  queryOptions({
    queryKey: ["draft", slug],
    queryFn: () => unwrap(callRoute<OpenDraft>(routeUrl(slug, "draft"), "GET")),
    // The design's stream keeps it fresh.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
