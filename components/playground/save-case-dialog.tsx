import { useRouter } from "next/navigation";
import { type ReactNode, useId, useState } from "react";
import { assertionsFrom, cannedFrom } from "@/lib/behaviour/case-from-run";
import { caseIdFor, substanceOf } from "@/lib/behaviour/case-identity";
import { excerpt, titleOf } from "@/lib/behaviour/describe-assertion";
import type { Transcript } from "@/lib/behaviour/transcript";
import { designPath } from "@/lib/design/design-kind";
import { AssertionsField } from "../cases/assertions-field";
import { notesOn, toolsOf } from "../cases/case-notes";
import { useCases } from "../cases/use-cases";
import { useDraft, useOpenDesign } from "../editor/draft-provider";
import { FieldAnnotations } from "../fields/field";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { toast } from "../ui/toast";
import type { Sample } from "./stream-debug-run";

interface Props {
  sample: Sample;
  transcript: Transcript;
  onClose: () => void;
}

export function SaveCaseDialog({ sample, transcript, onClose }: Props): ReactNode {
  const router = useRouter();
  const { design } = useOpenDesign();
  const { cases, computedOutputs, edit } = useCases();
  const tools = toolsOf(useDraft("content"));
  const toolList = useId();
  const [name, setName] = useState("");
  const [assertions, setAssertions] = useState(() => assertionsFrom(transcript, computedOutputs));
  const [keepsReal, setKeepsReal] = useState(false);
  const [wasTried, setWasTried] = useState(false);

  const canned = cannedFrom(transcript, keepsReal);
  const hasReal = cannedFrom(transcript, true).length > cannedFrom(transcript, false).length;
  const substance = { input: sample.input, assertions, ...(canned.length > 0 && { canned }) };
  const id = caseIdFor(substance, new Set(cases.map((one) => one.id)));
  const behaviourCase = { id, ...(name.trim() && { name: name.trim() }), ...substance };
  const notes = notesOn(behaviourCase, computedOutputs, tools);
  const twin = cases.find((one) => substanceOf(one) === substanceOf(substance));

  function save(): void {
    setWasTried(true);
    if (notes.some(({ severity }) => severity === "error")) return;
    edit((before) => [...before, behaviourCase]);
    const onClick = () => router.push(designPath(design, `/cases?case=${id}`));
    toast("Added the case to the draft.", { action: { label: "Open it", onClick } });
    onClose();
  }

  return (
    <Dialog
      wide
      title="Save as case"
      description="It joins the draft's cases, with this input. Every later version is tested on it."
      onClose={onClose}
    >
      <TextField
        name="name"
        label="Name"
        placeholder={excerpt(sample.input)}
        value={name}
        onChange={setName}
      />
      <FieldAnnotations value={{ notes: wasTried ? notes : [] }}>
        <AssertionsField
          hint="Proposed from this run. Keep only what any good answer must do."
          value={assertions}
          outputs={computedOutputs}
          toolList={toolList}
          onChange={setAssertions}
        />
      </FieldAnnotations>
      <datalist id={toolList}>
        {tools.map((tool) => (
          <option key={tool} value={tool} />
        ))}
      </datalist>
      {hasReal && (
        <label className="flex items-start gap-2">
          <input
            type="checkbox"
            className="mt-0.75"
            checked={keepsReal}
            onChange={({ target }) => setKeepsReal(target.checked)}
          />
          <span>
            Keep this run's tool results as canned results
            <span className="block text-muted text-xs">
              Tests then do not call those tools, and their evidence says “with canned tools”.
            </span>
          </span>
        </label>
      )}
      {(sample.guidance.trim() || sample.template) && (
        <Callout>Tests run without the guidance or template that you tried here.</Callout>
      )}
      {twin && <Callout>The draft has this case already, as “{titleOf(twin)}”.</Callout>}
      <DialogButtons>
        <Button onClick={onClose}>Cancel</Button>
        <Button tone="primary" disabled={twin !== undefined} onClick={save}>
          Add the case
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
