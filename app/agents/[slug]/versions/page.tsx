import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { load } from "@/components/door";
import { TabPage } from "@/components/ui/page";
import { History } from "@/components/versions/history";
import { listVersions } from "@/lib/server/version/list-versions";

export default async function VersionsPage({ params }: DesignRoute): Promise<ReactNode> {
  const { slug } = await loadDesignAt((await params).slug, "/versions");
  return (
    <TabPage>
      <History slug={slug} versions={await load(listVersions, { slug })} />
    </TabPage>
  );
}
