import type { ReactNode } from "react";
import { Link } from "./link";
import { LinkProgress } from "./link-progress";

export interface Tab {
  href: string;
  label: string;
  count?: number;
  current: boolean;
}

/** Tabs that are links, so that each has a URL. */
export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex gap-5 overflow-x-auto">
      {tabs.map(({ href, label, count, current }) => (
        <Link
          key={label}
          href={href}
          aria-current={current ? "page" : undefined}
          className="-outline-offset-2 flex h-9 shrink-0 items-center gap-1.5 border-transparent border-b-2 font-medium text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {label}
          <LinkProgress />
          {count !== undefined && (
            <span className="font-normal text-muted text-xs tabular-nums">
              {count.toLocaleString("en")}
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}
