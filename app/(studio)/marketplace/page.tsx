import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorsOnly } from "@/components/account/editors-only";
import { load } from "@/components/door";
import { MarketplaceBuilder } from "@/components/marketplace/marketplace-builder";
import { Page, PageHeader } from "@/components/ui/page";
import { listMarketplaceChoices } from "@/lib/server/marketplace/list-marketplace-choices";
import { listTargets } from "@/lib/server/target/list-targets";

export const metadata: Metadata = { title: "Plugin marketplace" };

export default async function MarketplacePage(): Promise<ReactNode> {
  const choices = await load(listMarketplaceChoices, {});
  const targets = (await load(listTargets, {})).filter(({ kind }) => kind === "folder");
  return (
    <EditorsOnly title="Only editors make a marketplace">
      <Page>
        <PageHeader
          title="Plugin marketplace"
          lead="Live agents and teams as Claude Code plugins, in a folder that is ready to commit."
        />
        <MarketplaceBuilder choices={choices} targets={targets} />
      </Page>
    </EditorsOnly>
  );
}
