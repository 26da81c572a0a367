import type { ReactNode } from "react";
import { changeContent } from "@/lib/formats/agent-content";
import { useDraft, useOpenDesign } from "../editor/draft-provider";
import { useContent } from "../editor/use-content";
import { useEditContent } from "../editor/use-edit-content";
import { useIsLocked } from "../editor/use-is-locked";
import { useTeam } from "../team/use-team";
import { AssistButtons } from "./assist-buttons";
import { AssistProvider } from "./assist-provider";
import type { Desk } from "./desk";

/** Has the model suggest cases for the open draft, on a tab that has no editor. */
export function SuggestCases(): ReactNode {
  return useDraft("content").kind === "agent" ? <ForAgent /> : <ForTeam />;
}

function ForAgent(): ReactNode {
  const content = useContent("agent");
  const edit = useEditContent("agent");
  const desk: Desk = {
    kind: "agent",
    content,
    options: {},
    onChange: (change) => edit((before) => changeContent(before, change)),
  };
  return <Offered desk={desk} />;
}

function ForTeam(): ReactNode {
  return <Offered desk={{ kind: "team", team: useTeam(), options: {} }} />;
}

function Offered({ desk }: { desk: Desk }): ReactNode {
  const { slug } = useOpenDesign().design;
  return (
    <AssistProvider desk={{ ...desk, slug }} isLocked={useIsLocked()}>
      <AssistButtons kinds={["cases"]} />
    </AssistProvider>
  );
}
