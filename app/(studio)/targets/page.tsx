import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { TargetList } from "@/components/targets/target-list";
import { listTargets } from "@/lib/server/target/list-targets";

export const metadata: Metadata = { title: "Targets" };

export default async function TargetsPage(): Promise<ReactNode> {
  return <TargetList targets={await load(listTargets, {})} />;
}
