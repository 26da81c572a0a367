import type { Metadata } from "next";
import type { ReactNode } from "react";
import { JoinForm } from "@/components/account/join-form";
import { load } from "@/components/door";
import { getInvitation } from "@/lib/server/member/get-invitation";

export const metadata: Metadata = { title: "Invitation" };

interface Props {
  params: Promise<{ token: string }>;
}

export default async function InvitationPage({ params }: Props): Promise<ReactNode> {
  const { token } = await params;
  return <JoinForm token={token} invitation={await load(getInvitation, { token })} />;
}
