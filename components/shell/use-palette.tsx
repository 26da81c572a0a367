import { useRouter } from "next/navigation";
import { type ReactNode, useLayoutEffect, useState, useTransition } from "react";
import { PageProgress } from "../ui/link-progress";
import { OnDemand, useOnDemand } from "../ui/on-demand";
import type { EarlyKeys } from "./command-palette";

const NOTHING_TYPED: EarlyKeys = { text: "", isEntered: false };

const palette = new OnDemand(() => import("./command-palette"));

/** The command palette, which Ctrl+K opens and closes. */
export function usePalette(switchTheme: () => void): { open: () => void; shown: ReactNode } {
  // Null while it is closed. Its script may still be on the way when the first keys come.
  const [early, setEarly] = useState<EarlyKeys | null>(null);
  const loaded = useOnDemand(palette, early !== null);
  const router = useRouter();
  const [isGoing, startGoing] = useTransition();
  const isOnTheWay = early !== null && !loaded;

  useLayoutEffect(() => {
    function hear(event: KeyboardEvent): void {
      const { key } = event;
      const isChord = event.ctrlKey || event.metaKey;
      if (isChord && key.toLowerCase() === "k" && !event.shiftKey) {
        setEarly((before) => (before ? null : NOTHING_TYPED));
      } else if (isOnTheWay && !isChord) {
        setEarly((before) => before && afterKey(before, key));
      } else {
        return;
      }
      event.preventDefault();
      event.stopPropagation();
    }
    // Captured, because Monaco takes Ctrl+K as the start of a chord.
    window.addEventListener("keydown", hear, { capture: true });
    return () => window.removeEventListener("keydown", hear, { capture: true });
  }, [isOnTheWay]);

  return {
    open: () => setEarly(NOTHING_TYPED),
    shown: (
      <>
        {isGoing && <PageProgress />}
        {early && loaded && (
          <loaded.CommandPalette
            early={early}
            go={(href) => startGoing(() => router.push(href))}
            onClose={() => setEarly(null)}
            switchTheme={switchTheme}
          />
        )}
      </>
    ),
  };
}

function afterKey(early: EarlyKeys, key: string): EarlyKeys | null {
  if (key === "Escape") return null;
  if (key === "Enter") return { ...early, isEntered: true };
  if (key === "Backspace") return { ...early, text: early.text.slice(0, -1) };
  return key.length === 1 ? { ...early, text: early.text + key } : early;
}
