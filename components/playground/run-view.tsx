import { ListPlus } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { casesFailure } from "@/lib/behaviour/with-cases";
import { useDraft } from "../editor/draft-provider";
import { FaultNote } from "../tests/fault-note";
import { Grades } from "../tests/grades";
import { Turns } from "../tests/turns";
import { usageOf } from "../tests/usage";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import type { DebugRun } from "./use-debug-run";

const SaveCaseDialog = dynamic(() =>
  import("./save-case-dialog").then((module) => module.SaveCaseDialog),
);

export function RunView({ run }: { run: DebugRun }): ReactNode {
  const [isSaving, setIsSaving] = useState(false);
  const content = useDraft("content");
  const { sample, problem, progress } = run;
  const { turns, saying, end } = progress;
  const fault = end?.fault ?? end?.record?.fault;
  const whole = end && !end.fault ? end.transcript : null;
  const save = whole && !casesFailure(content) && (
    <Button size="small" className="text-ink" onClick={() => setIsSaving(true)}>
      <ListPlus className="size-3.5" /> Save as case
    </Button>
  );
  return (
    <div className="flex min-w-0 flex-col gap-4">
      {problem && (
        <Callout tone="bad">
          <Sentence text={problem} />
        </Callout>
      )}
      {fault && <FaultNote fault={fault} />}
      {end?.flaw && (
        <Callout tone="bad">
          <Sentence text={end.flaw} />
        </Callout>
      )}
      <Panel title="Answer" aside={save}>
        <div className="flex flex-col gap-3 p-3.5">
          <Turns turns={saying ? [...turns, saying] : turns} />
          <output className="wrap-anywhere text-muted text-xs">{stateOf(run)}</output>
        </div>
      </Panel>
      {end?.record && <Grades record={end.record} />}
      {isSaving && whole && (
        <SaveCaseDialog sample={sample} transcript={whole} onClose={() => setIsSaving(false)} />
      )}
    </div>
  );
}

function stateOf({ sample: { version }, status, progress: { end } }: DebugRun): string {
  const edition = version === undefined ? "The draft" : `Version ${version}`;
  if (end?.transcript) return `${edition} · ${usageOf(end.transcript)}`;
  return { running: "Running…", stopped: "You stopped it.", over: "It did not finish." }[status];
}
