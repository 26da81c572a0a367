import type { ReactNode } from "react";
import { CasesTab } from "@/components/cases/cases-tab";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";

export default async function CasesPage({ params }: DesignRoute): Promise<ReactNode> {
  await loadDesignAt((await params).slug, "/cases");
  return <CasesTab />;
}
