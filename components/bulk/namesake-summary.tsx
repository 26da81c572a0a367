import type { ReactNode } from "react";
import type { Namesake } from "@/lib/design/shared-name";

/** What tells an agent from others of its name. */
export function NamesakeSummary({ description, sourcePath }: Namesake): ReactNode {
  return (
    <div className="min-w-0 text-muted text-xs">
      <p dir="auto" className="wrap-anywhere line-clamp-2">
        {description}
      </p>
      {sourcePath && <p className="wrap-anywhere font-mono">{sourcePath}</p>}
    </div>
  );
}
