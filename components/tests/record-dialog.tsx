import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { z } from "zod";
import { titleOf } from "@/lib/behaviour/describe-assertion";
import { hostCommand } from "@/lib/behaviour/recorded/host-command";
import { type Recording, readRecordings } from "@/lib/behaviour/recorded/read-recordings";
import { readContent } from "@/lib/formats/agent-content";
import { LIMITS } from "@/lib/limits";
import { plural } from "@/lib/text/plural";
import { useOpenDesign } from "../editor/draft-provider";
import { useSavedAction } from "../editor/use-saved-action";
import { Field } from "../fields/field";
import { TextAreaField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { CodeBlock } from "../ui/code-block";
import { Dialog, DialogButtons } from "../ui/dialog";
import { FileButton } from "../ui/file-button";
import { Select } from "../ui/select";
import { Sentence } from "../ui/sentence";
import { useKeptState } from "../ui/use-kept-state";
import { recordOutputsAction } from "./actions";
import { EditionField } from "./edition-field";
import { RecordPreview } from "./record-preview";
import { useEdition } from "./use-edition";

const pastesSchema = z.record(z.string(), z.string());
const FILES =
  "A file finds its case by its name or its input. A CSV or JSON Lines table has `case` and `output`.";

interface Props {
  onStarted: (run: number) => void;
  onClose: () => void;
}

export function RecordDialog({ onStarted, onClose }: Props): ReactNode {
  const { design } = useOpenDesign();
  const [version, setVersion] = useState<number>();
  const { cases, content, error } = useEdition(version);
  const [wanted, setWanted] = useState("");
  const [pastes, setPastes] = useKeptState(`muster:recorded:${design.id}`, pastesSchema);
  const [files, setFiles] = useState<Recording[]>([]);
  const chosen = cases.find(({ id }) => id === wanted) ?? cases[0];
  const agent = content?.kind === "agent" ? readContent(content).agent.name : null;

  const outputs = useMemo(() => {
    const pasted = cases.flatMap((one) => {
      const bytes = new TextEncoder().encode(pastes?.[one.id]?.trim());
      return bytes.length > 0 ? { caseId: one.id, path: `Pasted for ${titleOf(one)}`, bytes } : [];
    });
    return [...files, ...pasted];
  }, [cases, pastes, files]);
  const settled = useDeferredValue(outputs);
  const found = useMemo(() => readRecordings(settled, cases, agent), [settled, cases, agent]);
  const record = useSavedAction(recordOutputsAction, {
    inlineError: true,
    onDone({ run }) {
      setPastes(null);
      onStarted(run);
    },
  });

  async function pick(picked: FileList): Promise<void> {
    const added = await Promise.all(
      Array.from(picked, async (file) => ({
        path: file.name,
        // One byte over is enough to have it refused by name.
        bytes: new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer()),
      })),
    );
    const paths = new Set(added.map(({ path }) => path));
    setFiles((before) => [...before.filter(({ path }) => !paths.has(path)), ...added]);
  }

  const options = cases.map((one) => ({ value: one.id, label: titleOf(one) }));
  const failure = record.error ?? error;
  return (
    <Dialog
      wide
      title="Grade recorded output"
      description="Run cases on the real host, and bring what it said. Some at a time is fine: results add up."
      onClose={onClose}
    >
      <div className="grid gap-4 sm:grid-cols-[12rem_minmax(0,1fr)]">
        <EditionField value={version} onChange={setVersion} />
        <Field name="case" label="Case">
          {(control) => (
            <Select {...control} options={options} value={chosen?.id ?? ""} onChange={setWanted} />
          )}
        </Field>
      </div>
      {content && !chosen && <Callout tone="warn">It has no case to grade.</Callout>}
      {chosen && (
        <>
          <CodeBlock title="Command for Claude Code" text={hostCommand(chosen, agent)} />
          <TextAreaField
            key={chosen.id}
            name="output"
            label="Output"
            hint="What the command wrote, or any host's answer as plain text."
            rows={4}
            className="font-mono text-xs/5"
            value={pastes?.[chosen.id] ?? ""}
            onChange={(text) => setPastes({ ...pastes, [chosen.id]: text })}
          />
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
            <FileButton multiple onPick={pick}>
              Choose files
            </FileButton>
            {files.length > 0 && (
              <Button tone="quiet" onClick={() => setFiles([])}>
                Remove {plural(files.length, "file")}
              </Button>
            )}
            <p className="min-w-0 flex-1 basis-64 text-muted text-xs">
              <Sentence text={FILES} />
            </p>
          </div>
          <RecordPreview
            {...found}
            cases={cases}
            unassigned={files.filter(({ caseId }) => !caseId).map(({ path }) => path)}
            onAssign={(path) =>
              setFiles(
                files.map((one) => (one.path === path ? { ...one, caseId: chosen.id } : one)),
              )
            }
          />
        </>
      )}
      {failure && <Callout tone="bad">{failure.message}</Callout>}
      <DialogButtons>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          tone="primary"
          busy={record.isPending}
          disabled={found.recorded.length === 0}
          onClick={() => record.mutate({ slug: design.slug, version, outputs })}
        >
          {found.recorded.length === 0 ? "Grade" : `Grade ${plural(found.recorded.length, "case")}`}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
