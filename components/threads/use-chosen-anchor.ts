import { useRef, useState } from "react";
import { z } from "zod";
import { type Anchor, anchorSchema } from "@/lib/threads/anchor";
import { toast } from "../ui/toast";
import { useUnsent } from "./use-unsent";

const chosenSchema = z.object({ anchor: anchorSchema, version: z.number().nullable() });

interface ChosenAnchor {
  chosen: z.infer<typeof chosenSchema> | null;
  /** Differs for each choice, so that the comment box takes the focus again. */
  turn: number;
  choose: (anchor: Anchor) => void;
  close: () => void;
}

/** Where a new thread is being written. Choosing again moves it there, with what it says. */
export function useChosenAnchor(slug: string, version: number | null): ChosenAnchor {
  const [chosen, setChosen] = useUnsent(slug, "anchor", chosenSchema);
  const [turn, setTurn] = useState(0);
  const opener = useRef<Element | null>(null);
  return {
    chosen,
    turn,
    choose(anchor) {
      const problem = anchorSchema.safeParse(anchor).error?.issues[0];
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
