import { useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { titleOf } from "@/lib/behaviour/describe-assertion";
import { designPath } from "@/lib/design/design-kind";
import type { CaseReport } from "@/lib/server/test/get-transcript";
import { useOpenDesign } from "../editor/draft-provider";
import { useIsLocked } from "../editor/use-is-locked";
import { ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { FaultNote } from "./fault-note";
import { Grades } from "./grades";
import { transcriptQuery } from "./queries";
import type { TranscriptAddress } from "./transcript-link";
import { Turns } from "./turns";
import { usageOf } from "./usage";

export function TranscriptDialog({
  run,
  caseId,
  onClose,
}: TranscriptAddress & { onClose: () => void }): ReactNode {
  const { design } = useOpenDesign();
  const { data, error } = useQuery(transcriptQuery(design.slug, run, caseId));
  const about = [
    data && `Version ${data.version}`,
    `Test ${run}`,
    data?.transcript && usageOf(data.transcript),
  ];
  return (
    <Dialog
      wide
      title={data ? titleOf(data.behaviourCase) : "Transcript"}
      description={about.filter(Boolean).join(" · ")}
      onClose={onClose}
    >
      {data && <Report {...data} />}
      {!data && (error ? <Callout tone="bad">{error.message}</Callout> : <p>Loading…</p>)}
    </Dialog>
  );
}

function Report({ version, behaviourCase, record, transcript }: CaseReport): ReactNode {
  const { design } = useOpenDesign();
  const isLocked = useIsLocked();
  const which = `case=${encodeURIComponent(behaviourCase.id)}`;
  return (
    <>
      {record.fault && <FaultNote fault={record.fault} />}
      {record.flaw && (
        <Callout tone="bad">
          <Sentence text={record.flaw} />
        </Callout>
      )}
      <Grades record={record} />
      <Panel title="Transcript" aside={transcript?.textOnly && "Text only: tool calls are unknown"}>
        <div className="flex flex-col gap-3 p-3.5">
          <p dir="auto" className="wrap-anywhere whitespace-pre-wrap rounded-md bg-sunken p-2.5">
            <span className="block text-muted text-xs">Input</span>
            {transcript?.input ?? behaviourCase.input}
          </p>
          {transcript?.turns.length ? (
            <Turns turns={transcript.turns} />
          ) : (
            <p className="text-muted">There is no answer.</p>
          )}
        </div>
      </Panel>
      <DialogButtons>
        <ButtonLink href={designPath(design, `/cases?${which}`)}>Open the case</ButtonLink>
        {!isLocked && (
          <ButtonLink href={designPath(design, `/playground?version=${version}&${which}`)}>
            <Play /> Try it in the playground
          </ButtonLink>
        )}
      </DialogButtons>
    </>
  );
}
