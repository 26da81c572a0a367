import dynamic from "next/dynamic";
import { type ReactNode, useDeferredValue } from "react";
import type { RuleSettings } from "@/lib/rules/settings";
import type { DesignHeading } from "@/lib/server/design/get-design";
import { ConflictNotice } from "../../editor/conflict-notice";
import { DraftProvider, useDraft, useOpenDesign } from "../../editor/draft-provider";
import { SaveProblem, SaveStatus } from "../../editor/save-status";
import { DeadLink } from "./dead-link";
import { type Served, SharedFrame } from "./shared-frame";

const Editor = dynamic(() => import("../../editor/editor").then((m) => m.Editor));
const TeamEditor = dynamic(() => import("../../team/team-editor").then((m) => m.TeamEditor));
const DryRun = dynamic(() => import("../../team/dry-run/dry-run").then((m) => m.DryRun));

/** How the studio has tuned its rules is not a guest's to know. */
const DEFAULT_RULES: RuleSettings = {};

const SAVING = {
  status: <SaveStatus />,
  notices: (
    <>
      <SaveProblem />
      <ConflictNotice />
    </>
  ),
};
const EDITING = {
  agent: { ...SAVING, tabs: { edit: <Editor /> } },
  team: { ...SAVING, tabs: { edit: <TeamEditor />, "dry-run": <DryRun /> } },
};

export function Editing({ heading, ...served }: Served & { heading: DesignHeading }): ReactNode {
  const { page } = served;
  const draft = { revision: page.revision, content: page.content, conflicts: [] };
  return (
    <DraftProvider design={heading} draft={draft} settings={DEFAULT_RULES}>
      <OpenDraft {...served} />
    </DraftProvider>
  );
}

function OpenDraft(served: Served): ReactNode {
  const { isCutOff } = useOpenDesign();
  const content = useDeferredValue(useDraft("content"));
  const hasUnsaved = useDraft("status") !== "saved";
  if (isCutOff) return <DeadLink hasUnsaved={hasUnsaved} />;
  return <SharedFrame {...served} content={content} editing={EDITING[content.kind]} />;
}
