import { type ReactNode, useMemo, useState } from "react";
import { importCases } from "@/lib/behaviour/files/import-cases";
import type { RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { describeFailure } from "@/lib/result";
import { plural } from "@/lib/text/plural";
import { useDraft, useOpenDesign } from "../editor/draft-provider";
import { useEditDraft } from "../editor/use-edit-content";
import { Button, buttonClass } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Sentence } from "../ui/sentence";
import { toast } from "../ui/toast";
import { ImportPreview } from "./import-preview";

const COLUMNS =
  "A row has an `input`, and any of `contains`, `not_contains`, `pattern`, `json_schema`, `tool_called`, `tool_not_called`, `numbers_traced`, `rubric`, `non_goal`, `canned` and `name`.";
const TRIGGERS = " A row with `should_trigger`, or an evals.json, gives trigger cases.";

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { design } = useOpenDesign();
  const editDraft = useEditDraft();
  const content = useDraft("content");
  const [file, setFile] = useState<RawFile | null>(null);
  const [pasted, setPasted] = useState("");
  const plan = useMemo(
    () => file && importCases(content, design.slug, file),
    [content, design.slug, file],
  );
  const count = plan?.ok ? plan.value.behaviour.length + plan.value.triggers.length : 0;

  async function pick(picked: File | undefined): Promise<void> {
    if (!picked) return;
    // One byte over is enough to have it refused by name.
    const bytes = new Uint8Array(await picked.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
    setPasted("");
    setFile({ path: picked.name, bytes });
  }

  function paste(text: string): void {
    setPasted(text);
    setFile(text.trim() ? { path: "", bytes: new TextEncoder().encode(text) } : null);
  }

  function add(): void {
    if (!plan?.ok) return;
    editDraft(() => plan.value.content);
    toast(`Added ${plural(count, "case")} to the draft.`);
    onClose();
  }

  return (
    <Dialog
      wide
      title="Import cases"
      description="From CSV or JSON Lines. Nothing that is there is changed or added twice."
      onClose={onClose}
    >
      <div className="flex flex-col gap-2">
        <div className="flex flex-wrap items-center gap-3">
          <label
            className={buttonClass({
              className: "cursor-pointer outline-accent has-focus-visible:outline-2",
            })}
          >
            Choose a file
            <input
              type="file"
              className="sr-only"
              onChange={async ({ target }) => {
                await pick(target.files?.[0]);
                // So that choosing the same file again, after mending it, is a change.
                target.value = "";
              }}
            />
          </label>
          <span className="wrap-anywhere text-muted">{file?.path}</span>
        </div>
        <textarea
          aria-label="Pasted rows"
          placeholder="Or paste rows from a spreadsheet, with their header"
          rows={3}
          className="control font-mono text-xs/5"
          value={pasted}
          onChange={({ target }) => paste(target.value)}
        />
        <p className="text-muted text-xs">
          <Sentence text={COLUMNS + (design.kind === "agent" ? TRIGGERS : "")} />
        </p>
      </div>
      {plan?.ok && <ImportPreview {...plan.value} />}
      {plan?.ok === false && (
        <Callout tone="bad">
          <Sentence text={describeFailure(plan.error)} />
        </Callout>
      )}
      <DialogButtons>
        <Button onClick={onClose}>Cancel</Button>
        <Button tone="primary" disabled={count === 0} onClick={add}>
          {count === 0 ? "Add" : `Add ${plural(count, "case")}`}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
