import { quote } from "@/lib/rules/wording";
import type { Run } from "./run";

/** Where the work went. A member that keeps it for several turns is named once, with what it does. */
export function routeInWords(
  { route, events }: Run,
  nameOf: (id: string) => string = (id) => id,
): string {
  // Where all of the route is a workflow's, it has one member for each step.
  const steps = events.filter(({ kind }) => kind === "step");
  const stays: { id: string; actions: string[] }[] = [];
  for (const [at, id] of route.entries()) {
    const action = (steps.length === route.length && steps[at]?.message?.payload.action) || "";
    const last = stays.at(-1);
    if (last?.id === id) last.actions.push(action);
    else stays.push({ id, actions: [action] });
  }
  return stays.map(({ id, actions }) => nameOf(id) + turnsInWords(actions)).join(" → ");
}

function turnsInWords(actions: readonly string[]): string {
  if (actions.length === 1) return "";
  if (actions.includes("")) return ` (${actions.length} turns in a row)`;
  return ` (${actions.map(quote).join(", then ")})`;
}
