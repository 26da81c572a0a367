import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorsOnly } from "@/components/account/editors-only";
import { load } from "@/components/door";
import { GuidedFlow } from "@/components/flow/guided-flow";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { getRuleSettings } from "@/lib/server/settings/get-rule-settings";

export const metadata: Metadata = { title: "Design an agent" };

export default async function NewAgentPage(): Promise<ReactNode> {
  const cards = LANGUAGES.flatMap((language) =>
    blueprintsIn(language).map(({ id, title, answers: { job, division, color } }) => {
      return { id, language, title, job, division, color };
    }),
  );
  return (
    <EditorsOnly>
      <GuidedFlow cards={cards} settings={await load(getRuleSettings, {})} />
    </EditorsOnly>
  );
}
