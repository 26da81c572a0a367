import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { HostViews } from "@/components/hosts/host-views";

export default async function HostsPage({ params }: DesignRoute): Promise<ReactNode> {
  await loadDesignAt((await params).slug, "/hosts");
  return <HostViews />;
}
