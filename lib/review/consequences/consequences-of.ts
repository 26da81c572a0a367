import { traitsOf } from "@/lib/design/kinds";
import type { Change } from "@/lib/release/gate";
import { byWeight, type Consequence } from "./consequence";

/** What a change will do, the weightiest first: the kind's own lines, and those of each gate. */
export function consequencesOf(change: Change): Consequence[] {
  const { compare, gates } = traitsOf(change.after.content);
  const lines = [...compare(change), ...gates.flatMap((gate) => gate.compare(change))];
  return lines.sort(byWeight);
}
