import type { ReactNode } from "react";
import { SeverityIcon } from "./severity-icon";

export function FindingCounts({
  errors,
  warnings,
}: {
  errors: number;
  warnings: number;
}): ReactNode {
  const counts = [
    ["error", errors],
    ["warning", warnings],
  ] as const;
  return (
    <span className="flex gap-2 text-muted text-xs tabular-nums">
      {counts.map(
        ([severity, count]) =>
          count > 0 && (
            <span key={severity} className="flex items-center gap-1">
              <SeverityIcon severity={severity} />
              {count}
            </span>
          ),
      )}
    </span>
  );
}
