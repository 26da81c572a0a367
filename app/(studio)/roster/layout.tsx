import type { ReactNode } from "react";
import { RosterTabs } from "@/components/roster/roster-tabs";
import { Page, PageHeader } from "@/components/ui/page";

export default function RosterLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page>
      <div className="flex flex-col gap-1 border-b">
        <PageHeader
          title="Roster"
          lead="The live agents, as a host sees them when it chooses one."
        />
        <RosterTabs />
      </div>
      {children}
    </Page>
  );
}
