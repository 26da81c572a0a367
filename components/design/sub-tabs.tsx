import type { ReactNode } from "react";
import { Link } from "../ui/link";
import { LinkProgress } from "../ui/link-progress";
import type { Tab } from "../ui/tabs";

/** The pages that share one of a design's tabs. */
export function SubTabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex shrink-0 gap-1 px-4 pt-3 lg:-mb-2 lg:px-6 lg:pt-4">
      {tabs.map(({ href, label, current }) => (
        <Link
          key={label}
          href={href}
          aria-current={current ? "page" : undefined}
          className="flex h-7 items-center rounded-md px-2.5 font-medium text-muted hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink"
        >
          {label}
          <LinkProgress />
        </Link>
      ))}
    </nav>
  );
}
