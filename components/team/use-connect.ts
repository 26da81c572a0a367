import { useCallback, useRef } from "react";
import { handoffSchema } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { itemsOf, type Part } from "./form/part";

/** Adds a handoff between two of the graph's nodes. It stays the same function, so the graph rests. */
export function useConnect(
  team: Part<Team>,
  onAdded: (field: string) => void,
): (source: string, target: string) => void {
  const latest = useRef({ team, onAdded });
  latest.current = { team, onAdded };
  return useCallback((source, target) => {
    const members = itemsOf(latest.current.team.at("members"));
    const [from, to] = [source, target].map((node) => members.find(({ name }) => name === node));
    if (!from || !to) return;
    const handoffs = from.at("handoffs");
    handoffs.set([...handoffs.value, handoffSchema.parse({ target: to.value.id })]);
    latest.current.onAdded(`${handoffs.name}.${handoffs.value.length}.condition`);
  }, []);
}
