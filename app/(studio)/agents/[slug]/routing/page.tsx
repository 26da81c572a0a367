import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { load } from "@/components/door";
import { RoutingTab } from "@/components/routing/routing-tab";
import { listRejections } from "@/lib/server/routing/list-rejections";

export default async function RoutingPage({ params }: DesignRoute): Promise<ReactNode> {
  const { slug } = await loadDesignAt((await params).slug, "/routing");
  return <RoutingTab rejections={await load(listRejections, { slug })} />;
}
