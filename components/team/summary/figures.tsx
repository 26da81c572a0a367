import type { ReactNode } from "react";
import type { ImpactLine } from "@/lib/team/summary/estimate-impact";

/** Figures with their arithmetic. One that cannot be computed stays blank. */
export function Figures({ figures }: { figures: readonly ImpactLine[] }): ReactNode {
  return (
    <dl className="divide-y">
      {figures.map(({ label, value, arithmetic }) => (
        <div key={label} className="grid grid-cols-[2fr_3fr] gap-3 px-3.5 py-2">
          <dt className="text-muted">{label}</dt>
          <dd className="wrap-anywhere">
            <span className="font-medium tabular-nums">{value ?? "—"}</span>
            <span className="block text-muted text-xs">{arithmetic}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
