import type { ReactNode } from "react";
import { SettingsTabs } from "@/components/settings/settings-tabs";
import { Page, PageHeader } from "@/components/ui/page";

export default function SettingsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page>
      <div className="flex flex-col gap-1 border-b">
        <PageHeader title="Settings" />
        <SettingsTabs />
      </div>
      {children}
    </Page>
  );
}
