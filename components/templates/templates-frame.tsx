import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { IfMay } from "../account/me";
import { ButtonLink } from "../ui/button";
import { Page, PageHeader } from "../ui/page";
import { Tabs } from "../ui/tabs";

const TABS = [
  { href: "/templates", label: "Library" },
  { href: "/templates/effect", label: "Which is in effect" },
] as const;

interface Props {
  at: (typeof TABS)[number]["href"];
  children: ReactNode;
}

export function TemplatesFrame({ at, children }: Props): ReactNode {
  return (
    <Page>
      <div className="flex flex-col gap-1 border-b">
        <PageHeader
          title="Prompt templates"
          lead="Text that many prompts share. A design opts in, and each version freezes the result."
        >
          <IfMay to="edit">
            <ButtonLink href="/templates/new" tone="primary">
              <Plus /> New template
            </ButtonLink>
          </IfMay>
        </PageHeader>
        <Tabs
          label="Prompt templates"
          tabs={TABS.map((tab) => ({ ...tab, current: tab.href === at }))}
        />
      </div>
      {children}
    </Page>
  );
}
