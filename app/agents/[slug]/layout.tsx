import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DesignHeader } from "@/components/design/design-header";
import { type DesignRoute, loadDesign } from "@/components/design/load-design";
import { load } from "@/components/door";
import { DraftProvider } from "@/components/editor/draft-provider";
import { readContent } from "@/lib/formats/agent-content";
import { getDraft } from "@/lib/server/draft/get-draft";
import { getRuleSettings } from "@/lib/server/settings/get-rule-settings";

export async function generateMetadata({ params }: DesignRoute): Promise<Metadata> {
  const { name, slug, description } = await loadDesign((await params).slug);
  return { title: name || slug, description };
}

export default async function DesignLayout({
  params,
  children,
}: DesignRoute & { children: ReactNode }): Promise<ReactNode> {
  const design = await loadDesign((await params).slug);
  const draft = await load(getDraft, { slug: design.slug });
  return (
    <DraftProvider
      key={design.id}
      design={design}
      draft={draft}
      settings={await load(getRuleSettings, {})}
    >
      <DesignHeader composed={readContent(draft.content).agent.answers !== null} />
      {children}
    </DraftProvider>
  );
}
