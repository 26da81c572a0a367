import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { RouterSettings } from "@/components/router/router-settings";
import { getRouterStatus } from "@/lib/server/routing/get-router-status";

export const metadata: Metadata = { title: "Routing settings" };

export default async function RoutingSettingsPage(): Promise<ReactNode> {
  return <RouterSettings loaded={await load(getRouterStatus, {})} />;
}
