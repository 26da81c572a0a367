import type { ReactNode } from "react";
import { Dashboard } from "@/components/dashboard/dashboard";
import { load } from "@/components/door";
import { getDashboard } from "@/lib/server/dashboard/get-dashboard";
import { getQueue } from "@/lib/server/review/get-queue";
import { listTargets } from "@/lib/server/target/list-targets";

export default async function DashboardPage(): Promise<ReactNode> {
  return (
    <Dashboard
      {...(await load(getDashboard, {}))}
      queue={await load(getQueue, {})}
      targets={await load(listTargets, {})}
    />
  );
}
