"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useEffect, useRef, useTransition } from "react";
import { draftQuery } from "./queries";

interface Props {
  slug: string;
  /** The one that the server rendered the page from. */
  revision: number;
  pauseMs?: number;
}

/** Has the server render the page again when the draft moves on, one request at a time. */
export function FollowDraft({ slug, revision, pauseMs = 0 }: Props): null {
  const router = useRouter();
  const latest = useQuery({ ...draftQuery(slug), enabled: false }).data?.revision ?? 0;
  const [isRefreshing, startRefresh] = useTransition();
  const askedFor = useRef(0);
  useEffect(() => {
    if (isRefreshing || latest <= Math.max(revision, askedFor.current)) return;
    function refresh(): void {
      askedFor.current = latest;
      startRefresh(() => router.refresh());
    }
    const timer = setTimeout(refresh, pauseMs);
    return () => clearTimeout(timer);
  }, [latest, revision, isRefreshing, pauseMs, router]);
  return null;
}
