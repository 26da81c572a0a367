import { clsx } from "clsx";
import type { ReactNode } from "react";

export const TINTS = {
  neutral: "bg-sunken text-muted",
  accent: "bg-accent/10 text-accent",
  good: "bg-good/10 text-good",
  warn: "bg-warn/10 text-warn",
  bad: "bg-bad/10 text-bad",
};
export type Tint = keyof typeof TINTS;

export function Badge({
  tint = "neutral",
  children,
}: {
  tint?: Tint;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5",
        "font-medium text-xs [&>svg]:size-3.5",
        TINTS[tint],
      )}
    >
      {children}
    </span>
  );
}
