import type { ReactNode } from "react";
import { Dashboard } from "@/components/dashboard/dashboard";
import { load } from "@/components/door";
import { getDashboard } from "@/lib/server/dashboard/get-dashboard";

export default async function DashboardPage(): Promise<ReactNode> {
  return <Dashboard {...(await load(getDashboard, {}))} />;
}
