"use client";

import { type ReactNode, useCallback, useMemo, useState } from "react";
import { readContent, targetsOf } from "@/lib/formats/agent-content";
import { describeFailure } from "@/lib/result";
import { checkContent } from "@/lib/rules/check";
import type { Finding } from "@/lib/rules/finding";
import { AssistProvider } from "../assist/assist-provider";
import { FieldAnnotations, type Note } from "../fields/field";
import { focusField } from "../fields/focus-field";
import { FindingsPanel } from "../findings/findings-panel";
import { PreviewPane } from "../preview/preview-pane";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Segmented } from "../ui/segmented";
import { Sentence } from "../ui/sentence";
import { Split, SplitScroller } from "../ui/split";
import { useStable } from "../ui/use-stable";
import { useUrlChoice } from "../ui/use-url-choice";
import { AgentForm } from "./agent-form";
import { useOpenDesign } from "./draft-provider";
import { LazySourceEditor, VIEWS } from "./source/lazy-source-editor";
import { agentSource } from "./source/source";
import { useContent } from "./use-content";
import { useEdits } from "./use-edits";
import { useIsLocked } from "./use-is-locked";
import { useOthers } from "./use-others";

/** The form and the source are two views of the draft's text. Findings need no round trip. */
export function Editor(): ReactNode {
  const { design, settings } = useOpenDesign();
  const isLocked = useIsLocked();
  const content = useContent("agent");
  const [view, setView] = useUrlChoice("view", ["form", "source"]);
  const [revealed, setRevealed] = useState<Finding | null>(null);
  const { agent, failure } = readContent(content);
  const { live: others, drafts } = useOthers(agent.name);
  // Most keystrokes change no finding and one field, so all the rest is kept from rendering again.
  const findings = useStable(
    useMemo(() => checkContent(content, { others, settings }), [content, others, settings]),
  );
  const edits = useEdits(others);
  const onFix = isLocked ? undefined : edits.fix;
  const annotations = useMemo(
    () => ({ notes: [...findings, ...drafts.map(twinNote)], onFix }),
    [findings, drafts, onFix],
  );
  const reveal = useCallback(
    (finding: Finding) => {
      if (view === "form" && finding.field !== "prompt" && focusField(finding.field)) return;
      setRevealed({ ...finding });
      setView("source");
    },
    [view, setView],
  );
  const viewSwitch = useMemo(
    () => <Segmented label="Edit as" options={VIEWS} value={view} onChange={setView} />,
    [view, setView],
  );

  const form = (
    <SplitScroller>
      {failure && (
        <Callout
          tone="bad"
          action={
            <Button size="small" onClick={() => setView("source")}>
              Open the source
            </Button>
          }
        >
          <Sentence text={describeFailure(failure)} /> The form waits until the file can be read.
        </Callout>
      )}
      <fieldset disabled={isLocked || failure !== null} className="flex min-w-0 flex-col gap-6">
        <FieldAnnotations value={annotations}>
          <AgentForm agent={agent} targets={targetsOf(content)} onChange={edits.changeFields} />
        </FieldAnnotations>
      </fieldset>
      {design.sourcePath && (
        <p className="wrap-anywhere text-muted text-xs">
          Imported from <code>{design.sourcePath}</code>
        </p>
      )}
    </SplitScroller>
  );

  const split = (
    <Split
      left={
        <>
          <div className="flex h-11 shrink-0 items-center justify-between gap-3 border-b px-4 lg:px-6">
            {viewSwitch}
            <code className="truncate text-muted text-xs">{content.files[0].path}</code>
          </div>
          {view === "form" ? (
            form
          ) : (
            <LazySourceEditor
              source={agentSource(content)}
              findings={findings}
              revealed={revealed}
              readOnly={isLocked}
              onType={edits.type}
              onFix={edits.fix}
            />
          )}
        </>
      }
      right={
        <>
          <PreviewPane content={content} />
          <FindingsPanel
            findings={findings}
            onFix={onFix}
            onFixAll={onFix && edits.fixAll}
            onReveal={reveal}
          />
        </>
      }
    />
  );
  const desk = { content, slug: design.slug, options: { others, settings } };
  return (
    <AssistProvider
      desk={{ ...desk, kind: "agent", onChange: edits.changeFields }}
      isLocked={isLocked || failure !== null}
    >
      {split}
    </AssistProvider>
  );
}

function twinNote(slug: string): Note {
  return {
    field: "name",
    severity: "warning",
    message: `This name is taken by ${slug}.`,
    remedy: "Both can be drafts, but only one of the two can be live.",
    fix: null,
  };
}
