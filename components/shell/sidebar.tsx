"use client";

import { clsx } from "clsx";
import { CircleUser, Moon, Plus, Search, Sun } from "lucide-react";
import { usePathname } from "next/navigation";
import { useTheme } from "next-themes";
import type { ReactNode } from "react";
import type { InboxCount } from "@/lib/server/inbox/count-inbox";
import { useMe } from "../account/me";
import { UnreadBadge } from "../inbox/unread-badge";
import { useInboxCount } from "../inbox/use-inbox-count";
import { Link } from "../ui/link";
import { LinkProgress } from "../ui/link-progress";
import { Logo } from "./logo";
import { INBOX, isOffered, PLACES, STARTS } from "./places";
import { usePalette } from "./use-palette";

const ITEM = clsx(
  "relative flex h-8 items-center gap-2.5 rounded-md px-2 font-medium text-muted hover:bg-line/60",
  "hover:text-ink aria-[current]:bg-line/80 aria-[current]:text-ink max-sm:px-1",
);
const LABEL = "max-md:sr-only";

export function Sidebar({ inbox }: { inbox: InboxCount }): ReactNode {
  const pathname = usePathname();
  const me = useMe();
  const { unread, total } = useInboxCount(inbox);
  const { resolvedTheme, setTheme } = useTheme();
  const switchTheme = () => setTheme(resolvedTheme === "dark" ? "light" : "dark");
  const palette = usePalette(switchTheme);
  const section = STARTS.some(({ href }) => href === pathname)
    ? pathname
    : `/${pathname.split("/")[1]}`;

  return (
    <header className="flex shrink-0 items-center gap-0.5 bg-canvas p-2 max-md:flex-wrap max-md:border-b md:w-52 md:flex-col md:items-stretch md:border-r md:p-3">
      <Link href="/" className="flex h-8 items-center gap-2 px-1.5 max-md:mr-auto md:mb-3">
        <Logo className="size-5" />
        <span className="font-semibold text-base tracking-tight">Muster</span>
      </Link>
      <button type="button" className={ITEM} onClick={palette.open}>
        <Search />
        <span className={LABEL}>Search</span>
        <kbd className="ml-auto font-normal font-sans text-xs max-md:hidden">Ctrl K</kbd>
      </button>
      <nav
        aria-label="Studio"
        className="flex gap-0.5 max-md:order-last max-md:basis-full max-md:flex-wrap max-md:justify-between md:flex-col"
      >
        {[...STARTS.map((start) => ({ ...start, icon: Plus })), ...PLACES]
          .filter((place) => isOffered(place, me) || (place === INBOX && total > 0))
          .map(({ href, label, icon: Icon }) => (
            <Link
              key={href}
              href={href}
              aria-current={href === section ? "page" : undefined}
              className={clsx(ITEM, Icon === Plus && "max-md:hidden md:nth-2:mb-3")}
            >
              <Icon />
              <span className={LABEL}>{label}</span>
              {href === INBOX.href && <UnreadBadge count={unread} />}
              <LinkProgress />
            </Link>
          ))}
      </nav>
      <button type="button" className={clsx(ITEM, "md:mt-auto")} onClick={switchTheme}>
        <Moon className="dark:hidden" />
        <Sun className="not-dark:hidden" />
        <span className={LABEL}>Switch theme</span>
      </button>
      {me.isTeam && (
        <Link href="/settings/account" className={ITEM}>
          <CircleUser />
          <span className="sr-only">Your account:</span>
          <span className={clsx(LABEL, "truncate")}>{me.name}</span>
        </Link>
      )}
      {palette.shown}
    </header>
  );
}
