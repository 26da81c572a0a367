import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Color } from "@/lib/agent/vocabulary";

const SWATCHES: Record<Color, string> = {
  red: "#e5484d",
  green: "#30a46c",
  blue: "#3e83f8",
  purple: "#8e5cd9",
  cyan: "#0fb0cc",
  orange: "#f07c1f",
  yellow: "#e8bf1a",
  pink: "#e35bab",
};
const swatches = new Map(Object.entries(SWATCHES));

/** An agent's colour, or an empty ring when it has none. */
export function ColorDot({ color, large }: { color: string | null; large?: boolean }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-block shrink-0 rounded-full inset-ring inset-ring-ink/20",
        large ? "size-4" : "size-2.5",
      )}
      style={{ backgroundColor: swatches.get(color ?? "") ?? color?.match(/^#?\w+$/)?.[0] }}
    />
  );
}
