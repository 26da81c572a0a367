import { clsx } from "clsx";
import type { ReactNode } from "react";

interface Props {
  label: string;
  value: number;
  max: number;
  warn?: boolean;
}

export function Meter({ label, value, max, warn }: Props): ReactNode {
  const percent = max === 0 ? 100 : Math.min(100, Math.round((value / max) * 100));
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className="h-1.5 overflow-hidden rounded-full bg-line"
    >
      <div
        className={clsx("h-full rounded-full transition-[width]", warn ? "bg-warn" : "bg-accent")}
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}
