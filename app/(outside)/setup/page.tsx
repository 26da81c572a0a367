import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SetupForm } from "@/components/account/setup-form";
import { load } from "@/components/door";
import { getEntrance } from "@/lib/server/account/get-entrance";

export const metadata: Metadata = { title: "Set up" };

export default async function SetupPage(): Promise<ReactNode> {
  return <SetupForm isNeeded={(await load(getEntrance, {})) === "setup"} />;
}
