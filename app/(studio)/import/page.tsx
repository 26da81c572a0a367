import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorsOnly } from "@/components/account/editors-only";
import { ImportFlow } from "@/components/import/import-flow";
import { Page, PageHeader } from "@/components/ui/page";

export const metadata: Metadata = { title: "Import" };

export default function ImportPage(): ReactNode {
  return (
    <EditorsOnly>
      <Page>
        <PageHeader
          title="Import"
          lead="You see what will be created, changed or refused before anything is."
        />
        <ImportFlow />
      </Page>
    </EditorsOnly>
  );
}
