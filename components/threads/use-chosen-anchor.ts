import { useMemo, useRef, useState } from "react";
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
  const chosen = useMemo(() => schema?.safeParse(kept).data ?? null, [schema, kept]);
  const [turn, setTurn] = useState(0);
  const opener = useRef<Element | null>(null);
  return {
    chosen,
    turn,
    async choose(anchor) {
      const { chosenSchema } = (await checks.load()) ?? {};
      const problem = chosenSchema?.safeParse({ anchor, version }).error?.issues[0];
      if (problem) return void toast.error(problem.message);
      opener.current = document.activeElement;
      setChosen({ anchor, version });
      setTurn(turn + 1);
    },
    close() {
      setChosen(null);
      if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    },
  };
}
