import type { Loss } from "@/lib/formats/format";
import { gatherRepeats } from "./gather-repeats";
import { type Line, toned } from "./line";
import { table } from "./table";

type ShownLoss = Omit<Loss, "fate"> & { fate: string; path: string };

export function lossLines(losses: readonly ShownLoss[]): Line[] {
  const groups = gatherRepeats(losses, ({ widens, message }) => (widens ? null : message));
  return table(
    groups.map(([loss, ...more]) => [
      more.length > 0 ? `${loss.path} and ${more.length} more` : loss.path,
      loss.widens ? toned("red", "widens") : toned("yellow", loss.fate),
      loss.field,
      loss.message,
    ]),
  );
}
