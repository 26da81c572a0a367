import { useMemo } from "react";
import { liveAgent } from "@/lib/release/live-agent";
import type { OtherAgent } from "@/lib/rules/check";
import { useNamesakes } from "../design/use-namesakes";
import { useOpenDesign } from "./draft-provider";

/** The other designs with this name: a live one blocks publishing, and a draft is worth knowing. */
export function useOthers(name: string): { live: OtherAgent[]; drafts: string[] } {
  const { slug: own } = useOpenDesign().design;
  const namesakes = useNamesakes("agent", name);
  return useMemo(() => {
    const others = namesakes.filter(({ slug }) => slug !== own);
    return {
      live: others.flatMap(({ slug, live }) => (live ? liveAgent(name, slug) : [])),
      drafts: others.flatMap(({ slug, live }) => (live ? [] : slug)),
    };
  }, [namesakes, name, own]);
}
