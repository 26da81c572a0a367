import { createContext } from "react";
import type { Wish } from "./desk";

interface Assist {
  /** The default model's label: null where there is none, and undefined until that is known. */
  model: string | null | undefined;
  ask: (wish: Wish) => void;
}

/** Null for whoever may not draft. It never changes at a keystroke. */
export const AssistContext = createContext<Assist | null>(null);
