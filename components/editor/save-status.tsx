import { Check, CloudOff, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { CutOffNotice } from "../live/cut-off-notice";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { useDraft, useOpenDesign } from "./draft-provider";

const LOOKS = {
  saved: { Icon: Check, text: "Saved" },
  saving: { Icon: LoaderCircle, text: "Saving…" },
  retrying: { Icon: CloudOff, text: "Not saved yet" },
  refused: { Icon: CloudOff, text: "Not saved" },
  "signed-out": { Icon: CloudOff, text: "Not saved" },
};

export function SaveStatus(): ReactNode {
  const { Icon, text } = LOOKS[useDraft("status")];
  return (
    <output aria-label="Draft" className="flex shrink-0 items-center gap-1.5 text-muted text-xs">
      <Icon className="size-3.5" />
      {text}
    </output>
  );
}

export function SaveProblem(): ReactNode {
  const { autosave, isCutOff } = useOpenDesign();
  const problem = useDraft("problem");
  const status = useDraft("status");
  const retrying = status === "retrying";
  if (isCutOff || status === "signed-out") return <CutOffNotice hasUnsaved={status !== "saved"} />;
  if (!problem) return null;
  return (
    <Callout
      tone={retrying ? "warn" : "bad"}
      action={
        <Button size="small" onClick={autosave.flush}>
          Try now
        </Button>
      }
    >
      {problem} Your text is kept in this browser{retrying && ", and Muster keeps trying"}.
    </Callout>
  );
}
