import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountSettings } from "@/components/account/account-settings";
import { load } from "@/components/door";
import { getAccount } from "@/lib/server/account/get-account";

export const metadata: Metadata = { title: "Account" };

export default async function AccountPage(): Promise<ReactNode> {
  return <AccountSettings {...(await load(getAccount, {}))} />;
}
