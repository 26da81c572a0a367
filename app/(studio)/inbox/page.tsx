import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { Inbox } from "@/components/inbox/inbox";
import { listInbox } from "@/lib/server/inbox/list-inbox";

export const metadata: Metadata = { title: "Inbox" };

type Props = { searchParams: Promise<{ page?: string }> };

export default async function InboxPage({ searchParams }: Props): Promise<ReactNode> {
  const page = Number((await searchParams).page);
  return <Inbox {...(await load(listInbox, { page }))} />;
}
