import { useEffect, useSyncExternalStore } from "react";
import { type Thread, threadFragment } from "@/lib/threads/thread";

function subscribe(onChange: () => void): () => void {
  window.addEventListener("hashchange", onChange);
  return () => window.removeEventListener("hashchange", onChange);
}

/** The thread that the address names. It arrives after the page, too late for the browser to scroll. */
export function useTargetThread(threads: readonly Thread[]): string | null {
  const fragment = useSyncExternalStore(
    subscribe,
    () => window.location.hash.slice(1),
    () => "",
  );
  const target = threads.find(({ id }) => threadFragment(id) === fragment)?.id ?? null;
  useEffect(() => {
    const card = target === null ? null : document.getElementById(threadFragment(target));
    card?.scrollIntoView({ block: "center" });
    card?.focus({ preventScroll: true });
  }, [target]);
  return target;
}
