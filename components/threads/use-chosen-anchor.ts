import { useEffect, useMemo, useRef, useState } from "react";
import type { Anchor } from "@/lib/threads/anchor";
import { OnDemand, useOnDemand } from "../ui/on-demand";
import { toast } from "../ui/toast";
import type { Chosen } from "./chosen";
import { useUnsent } from "./use-unsent";

// Only someone who chooses a place needs zod.
const checks = new OnDemand(() => import("./chosen"));
const UNCHECKED = { parse: (kept: unknown) => kept };

interface ChosenAnchor {
  chosen: Chosen | null;
  /** Differs for each choice, so that the comment box takes the focus again. */
  turn: number;
  choose: (anchor: Anchor) => void;
  close: () => void;
}

/** Where a new thread is being written. Choosing again moves it there, with what it says. */
export function useChosenAnchor(slug: string, version: number | null): ChosenAnchor {
  const [kept, setChosen] = useUnsent(slug, "anchor", UNCHECKED);
  const schema = useOnDemand(checks, kept !== null)?.chosenSchema;
  const checked = useMemo(() => schema?.safeParse(kept).data ?? null, [schema, kept]);
  // A choice made before the schema has come opens its box at once, so that no key is lost.
  const [early, setEarly] = useState<Chosen | null>(null);
  useEffect(() => {
    const problem = early && schema?.safeParse(early).error?.issues[0];
    if (problem) toast.error(problem.message);
  }, [early, schema]);
  const [turn, setTurn] = useState(0);
  const opener = useRef<Element | null>(null);
  return {
    chosen: schema ? checked : early,
    turn,
    choose(anchor) {
      const problem = schema?.safeParse({ anchor, version }).error?.issues[0];
      if (problem) return toast.error(problem.message);
      opener.current = document.activeElement;
      if (!schema) setEarly({ anchor, version });
      setChosen({ anchor, version });
      setTurn(turn + 1);
    },
    close() {
      setEarly(null);
      setChosen(null);
      if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    },
  };
}
