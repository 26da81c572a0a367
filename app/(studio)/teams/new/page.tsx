import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorsOnly } from "@/components/account/editors-only";
import { load } from "@/components/door";
import { GuidedTeamFlow } from "@/components/team/flow/team-flow";
import { getRuleSettings } from "@/lib/server/settings/get-rule-settings";
import { templateCards } from "@/lib/team/templates/templates";

export const metadata: Metadata = { title: "Design a team" };

export default async function NewTeamPage(): Promise<ReactNode> {
  const cards = { en: templateCards("en"), zh: templateCards("zh") };
  return (
    <EditorsOnly>
      <GuidedTeamFlow cards={cards} settings={await load(getRuleSettings, {})} />
    </EditorsOnly>
  );
}
