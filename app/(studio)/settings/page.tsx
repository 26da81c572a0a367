import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { RuleSettingsList } from "@/components/settings/rule-settings";
import { getRuleSettings } from "@/lib/server/settings/get-rule-settings";

export const metadata: Metadata = { title: "Settings" };

export default async function SettingsPage(): Promise<ReactNode> {
  return (
    <>
      <p className="max-w-2xl text-muted">
        An owner can tune a rule for the whole studio. An error stops a version from passing, and
        every evaluation records the settings that it ran under.
      </p>
      <RuleSettingsList settings={await load(getRuleSettings, {})} />
    </>
  );
}
