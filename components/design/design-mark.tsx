import { Network } from "lucide-react";
import type { ReactNode } from "react";
import type { DesignKind } from "@/lib/design/design-kind";
import { ColorDot } from "./color-dot";

/** What stands before a design's name: an agent's colour, or the sign of a team. */
export function DesignMark({ kind, color }: { kind: DesignKind; color: string | null }): ReactNode {
  if (kind === "agent") return <ColorDot color={color} />;
  return <Network aria-hidden="true" className="-mx-0.5 size-3.5 text-accent" />;
}
