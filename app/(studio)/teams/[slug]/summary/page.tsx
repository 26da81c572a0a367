import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { SummaryTab } from "@/components/team/summary/summary-tab";

export default async function SummaryPage({ params }: DesignRoute): Promise<ReactNode> {
  await loadDesignAt((await params).slug, "/summary");
  return <SummaryTab />;
}
