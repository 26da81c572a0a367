import type { ReactNode } from "react";
import { listVersions } from "@/lib/server/version/list-versions";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { load } from "../door";
import { TabPage } from "../ui/page";
import { History } from "./history";

export async function VersionsPage({ params }: DesignRoute): Promise<ReactNode> {
  const design = await loadDesignAt((await params).slug, "/versions");
  return (
    <TabPage>
      <History design={design} versions={await load(listVersions, { slug: design.slug })} />
    </TabPage>
  );
}
