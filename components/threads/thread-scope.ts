import { createContext, use } from "react";

/** What every thread and comment box on one page shares. */
export interface ThreadScope {
  slug: string;
  /** The version that is shown, or null for the draft. */
  version: number | null;
  /** Who can be mentioned. Empty for a guest. */
  people: readonly { id: string; name: string }[];
  /** The thread that the address names. */
  target: string | null;
}

export const ThreadScopeContext = createContext<ThreadScope | null>(null);

export function useThreadScope(): ThreadScope {
  const scope = use(ThreadScopeContext);
  if (!scope) throw new Error("A thread needs a CommentedDiff above it.");
  return scope;
}
