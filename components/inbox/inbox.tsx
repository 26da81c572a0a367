"use client";

import { CheckCheck, InboxIcon } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import type { InboxItem, listInbox } from "@/lib/server/inbox/list-inbox";
import type { OutputOf } from "../door";
import { Button, ButtonLink } from "../ui/button";
import { EmptyState, Page, PageHeader } from "../ui/page";
import { Panel, PanelNote } from "../ui/panel";
import { useAction } from "../use-action";
import { markReadAction } from "./actions";
import { InboxRow } from "./inbox-row";
import { useInboxCount } from "./use-inbox-count";

export function Inbox({
  items,
  newest,
  count,
  page,
  pages,
}: OutputOf<typeof listInbox>): ReactNode {
  const router = useRouter();
  const mark = useAction(markReadAction);
  const { total } = useInboxCount(count);
  useEffect(() => {
    if (total > count.total) router.refresh();
  }, [total, count.total, router]);

  const unread = items.filter(({ isRead }) => !isRead);
  const read = items.filter(({ isRead }) => isRead);
  const rows = (some: readonly InboxItem[]) => (
    <ul className="divide-y">
      {some.map((item) => (
        <InboxRow
          key={item.id}
          item={item}
          onOpen={() => item.isRead || mark.mutate({ id: item.id })}
        />
      ))}
    </ul>
  );
  return (
    <Page>
      <PageHeader title="Inbox">
        {count.unread > 0 && (
          <Button disabled={mark.isPending} onClick={() => mark.mutate({ upTo: newest })}>
            <CheckCheck /> Mark all read
          </Button>
        )}
      </PageHeader>
      {count.total === 0 && (
        <EmptyState
          icon={InboxIcon}
          title="Nothing yet"
          text="Requests for your review, comments that are meant for you and the results of your versions arrive here."
        />
      )}
      {count.total > 0 && (page === 1 || unread.length > 0) && (
        <Panel title="Unread" aside={count.unread > 0 && count.unread.toLocaleString("en")}>
          {unread.length > 0 ? rows(unread) : <PanelNote>You have read everything.</PanelNote>}
        </Panel>
      )}
      {read.length > 0 && <Panel title="Earlier">{rows(read)}</Panel>}
      {pages > 1 && (
        <nav aria-label="Pages" className="flex items-center justify-center gap-3">
          {page > 1 && <ButtonLink href={`/inbox?page=${page - 1}`}>Previous</ButtonLink>}
          <span className="text-muted">
            Page {page} of {pages}
          </span>
          {page < pages && <ButtonLink href={`/inbox?page=${page + 1}`}>Next</ButtonLink>}
        </nav>
      )}
    </Page>
  );
}
