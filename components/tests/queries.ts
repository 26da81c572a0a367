import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import {
  getTestResultsAction,
  getTestRunAction,
  getTranscriptAction,
  getVersionAction,
} from "./actions";

const POLL_MS = 600;

export const resultsQuery = (slug: string) =>
  queryOptions({
    queryKey: ["test-results", slug],
    queryFn: () => unwrap(getTestResultsAction({ slug })),
    gcTime: 0,
  });

export const runQuery = (slug: string, run: number) =>
  queryOptions({
    queryKey: ["test-run", slug, run],
    queryFn: () => unwrap(getTestRunAction({ slug, run })),
    refetchInterval: ({ state }) => (state.data?.status === "running" ? POLL_MS : false),
  });

export const transcriptQuery = (slug: string, run: number, caseId: string) =>
  queryOptions({
    queryKey: ["transcript", slug, run, caseId],
    queryFn: () => unwrap(getTranscriptAction({ slug, run, caseId })),
    staleTime: Number.POSITIVE_INFINITY,
  });

export const versionQuery = (slug: string, version: number) =>
  queryOptions({
    queryKey: ["version", slug, version],
    queryFn: () => unwrap(getVersionAction({ slug, version })),
    staleTime: Number.POSITIVE_INFINITY,
  });
