import type { ReactNode } from "react";
import { listInstallations } from "@/lib/server/install/list-installations";
import { listTargets } from "@/lib/server/target/list-targets";
import { listVersions } from "@/lib/server/version/list-versions";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { load } from "../door";
import { DesignDrift } from "../link/design-drift";
import { TabPage } from "../ui/page";
import { ExportPanel } from "./export-panel";
import { ShipTargets } from "./ship-targets";

export async function ShipPage({ params }: DesignRoute): Promise<ReactNode> {
  const { slug } = await loadDesignAt((await params).slug, "/ship");
  const versions = await load(listVersions, { slug });
  return (
    <TabPage>
      <div className="grid items-start gap-5 xl:grid-cols-[1fr_20rem]">
        <div className="flex min-w-0 flex-col gap-5">
          <ShipTargets
            targets={await load(listTargets, {})}
            installations={await load(listInstallations, { slug })}
            versions={versions.map(({ number, live, released }) => ({ number, live, released }))}
          />
          <DesignDrift slug={slug} />
        </div>
        <ExportPanel />
      </div>
    </TabPage>
  );
}
