import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SharedNamesNotice } from "@/components/bulk/shared-names-notice";
import { load } from "@/components/door";
import { FindingsByRule } from "@/components/findings/findings-by-rule";
import { Page, PageHeader } from "@/components/ui/page";
import { countSharedNames } from "@/lib/server/bulk/count-shared-names";
import { countFindings } from "@/lib/server/finding/count-findings";

export const metadata: Metadata = { title: "Findings" };

export default async function FindingsPage(): Promise<ReactNode> {
  return (
    <Page>
      <PageHeader
        title="Findings"
        lead="What the rules find in every draft. Only an error stops a release."
      />
      <SharedNamesNotice count={await load(countSharedNames, {})} />
      <FindingsByRule {...(await load(countFindings, {}))} />
    </Page>
  );
}
