import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useEffect, useRef, useTransition } from "react";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { draftQuery } from "../../editor/queries";

const TITLE_PAUSE_MS = 1_200;

/** Has the server render the page again when the draft moves on, one request at a time. */
export function useFollowDraft(page: SharedPage, { isEditing }: { isEditing: boolean }): void {
  const router = useRouter();
  const { revision = 0 } = useQuery({ ...draftQuery(page.slug), enabled: false }).data ?? {};
  const [isRefreshing, startRefresh] = useTransition();
  const askedFor = useRef(0);
  useEffect(() => {
    if (isRefreshing || revision <= Math.max(page.revision, askedFor.current)) return;
    function refresh(): void {
      askedFor.current = revision;
      startRefresh(() => router.refresh());
    }
    // Around an editor only the title is the server's, and that can wait for a pause.
    const timer = setTimeout(refresh, isEditing ? TITLE_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [revision, page.revision, isRefreshing, isEditing, router]);
}
