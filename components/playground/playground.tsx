"use client";

import { Lock } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import { NO_MODEL } from "@/lib/models/faults";
import { useOpenDesign } from "../editor/draft-provider";
import { useIsLocked } from "../editor/use-is-locked";
import { FaultNote } from "../tests/fault-note";
import { ButtonLink } from "../ui/button";
import { EmptyState, TabPage } from "../ui/page";
import { Panel, PanelNote } from "../ui/panel";
import type { Option } from "../ui/select";
import { type Edition, SampleForm } from "./sample-form";
import { useDebugRun } from "./use-debug-run";

const NO_ANSWER_YET = (
  <Panel title="Answer">
    <PanelNote>The answer comes here as it is written, with each tool call.</PanelNote>
  </Panel>
);

const RunView = dynamic(() => import("./run-view").then((m) => m.RunView), {
  loading: () => NO_ANSWER_YET,
});

interface Props {
  /** The default model's label. */
  model: string | null;
  templates: Option<string>[];
  edition: Edition;
}

export function Playground({ model, templates, edition }: Props): ReactNode {
  const { design } = useOpenDesign();
  const isLocked = useIsLocked();
  const { run, start, stop } = useDebugRun();
  if (isLocked) {
    return (
      <EmptyState
        icon={Lock}
        title={design.archived ? "An archived design is not run" : "Only editors run designs"}
        text="The transcripts of its tests are there to be read."
      >
        <ButtonLink href={designPath(design, "/tests")}>See the results</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <TabPage>
      <p className="wrap-anywhere text-muted">
        Try one input{model && ` on ${model}`}. A debug run records no evaluation: only the official
        test does.
      </p>
      {!model && <FaultNote fault={NO_MODEL} />}
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,22rem)_minmax(0,1fr)]">
        <SampleForm
          edition={edition}
          templates={templates}
          canRun={model !== null}
          isRunning={run?.status === "running"}
          onRun={start}
          onStop={stop}
        />
        {run ? <RunView run={run} /> : NO_ANSWER_YET}
      </div>
    </TabPage>
  );
}
