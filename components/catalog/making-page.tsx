import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Page, PageHeader } from "../ui/page";
import { useToolRequest } from "./use-tool-request";

interface Props {
  title: string;
  lead: string;
  children: ReactNode;
}

/** The frame of a page that makes or changes something, with the gap that led there, if any. */
export function MakingPage({ title, lead, children }: Props): ReactNode {
  const { purpose, outputs, back } = useToolRequest();
  return (
    <Page>
      <PageHeader title={title} lead={lead}>
        <ButtonLink href={back ?? "/catalog"}>
          <ArrowLeft /> {back ? "Go back" : "Catalog"}
        </ButtonLink>
      </PageHeader>
      {(purpose || outputs.length > 0) && (
        <Callout>
          {purpose && <p dir="auto">Needed for: {purpose}</p>}
          {outputs.length > 0 && <p>It should return: {outputs.join(", ")}</p>}
        </Callout>
      )}
      {children}
    </Page>
  );
}
