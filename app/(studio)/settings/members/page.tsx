import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { Members } from "@/components/members/members";
import { listMembers } from "@/lib/server/member/list-members";

export const metadata: Metadata = { title: "Members" };

export default async function MembersPage(): Promise<ReactNode> {
  return <Members {...(await load(listMembers, {}))} />;
}
