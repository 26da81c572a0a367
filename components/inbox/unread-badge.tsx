import type { ReactNode } from "react";

const MOST_SHOWN = 99;

/** For the sidebar's link. On a phone, where the link is an icon, it sits on its corner. */
export function UnreadBadge({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <span className="ml-auto min-w-4 rounded-full bg-accent px-1 text-center text-[11px]/4 text-on-accent tabular-nums max-md:absolute max-md:top-0 max-md:right-0">
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
      <span className="sr-only"> unread</span>
    </span>
  );
}
