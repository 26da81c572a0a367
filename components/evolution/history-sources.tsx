"use client";

import { FileUp, FolderOpen, Sprout } from "lucide-react";
import type { ReactNode } from "react";
import type { HistorySource } from "@/lib/server/history/list-history";
import { useMe } from "../account/me";
import { locateDrop, locateInput } from "../import/pick-files";
import { Callout } from "../ui/callout";
import { DropZone } from "../ui/drop-zone";
import { FileButton } from "../ui/file-button";
import { EmptyState } from "../ui/page";
import { Sentence } from "../ui/sentence";
import { useAction } from "../use-action";
import { HistoryFormat } from "./history-format";
import { SourceList } from "./source-list";
import { uploadHistory } from "./upload-history";
import { UploadOutcome } from "./upload-outcome";

const PURPOSE =
  "Muster finds the work that no agent takes well, and tests on five signals whether it has earned a role of its own.";

/** What the history is made of, and the way to add to it. */
export function HistorySources({ sources }: { sources: readonly HistorySource[] }): ReactNode {
  const mayEdit = useMe().may("edit");
  const upload = useAction(uploadHistory, { inlineError: true });
  const pick = (files: FileList) => upload.mutate(locateInput(files));
  const isEmpty = sources.length === 0;

  const buttons = mayEdit && (
    <>
      <FileButton multiple onPick={pick}>
        <FileUp /> Add a log or a zip
      </FileButton>
      <FileButton folder onPick={pick}>
        <FolderOpen /> Add a folder
      </FileButton>
    </>
  );
  return (
    <>
      <DropZone
        className={isEmpty ? "" : "flex flex-wrap items-start gap-2 p-2"}
        onDrop={(dropped) => mayEdit && upload.mutate(locateDrop(dropped))}
      >
        {isEmpty ? (
          <EmptyState
            icon={Sprout}
            title="No history yet"
            text={`${mayEdit ? "Drop a log of past tasks here." : "An editor can add a log of past tasks."} ${PURPOSE}`}
          >
            {buttons}
          </EmptyState>
        ) : (
          <>
            <SourceList sources={sources} mayEdit={mayEdit} onRemoved={upload.reset} />
            {buttons}
          </>
        )}
      </DropZone>
      <div role="status" aria-label="Upload" className="empty:sr-only">
        {upload.isPending && <Callout>Reading…</Callout>}
        {upload.data && <UploadOutcome {...upload.data} />}
        {upload.error && (
          <Callout tone="bad">
            <Sentence text={upload.error.message} />
          </Callout>
        )}
      </div>
      {isEmpty && <HistoryFormat />}
    </>
  );
}
