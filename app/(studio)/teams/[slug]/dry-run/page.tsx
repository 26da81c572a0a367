import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { DryRun } from "@/components/team/dry-run/dry-run";

export default async function DryRunPage({ params }: DesignRoute): Promise<ReactNode> {
  await loadDesignAt((await params).slug, "/dry-run");
  return <DryRun />;
}
