import { Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { z } from "zod";
import { titleOf } from "@/lib/behaviour/describe-assertion";
import { useOpenDesign } from "../editor/draft-provider";
import { Field } from "../fields/field";
import { TextAreaField } from "../fields/text-field";
import { numberIn } from "../review/number-in";
import { EditionField, useEdition } from "../tests/edition";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { type Option, Select } from "../ui/select";
import { useKeptState } from "../ui/use-kept-state";
import { useUrlText } from "../ui/use-url-choice";
import type { Sample } from "./stream-debug-run";

const typedSchema = z.object({
  /** By case, where it differs from the case's own. The free input has the empty key. */
  inputs: z.record(z.string(), z.string()),
  guidance: z.string(),
});
const UNTYPED: z.infer<typeof typedSchema> = { inputs: {}, guidance: "" };

interface Props {
  templates: Option<string>[];
  canRun: boolean;
  isRunning: boolean;
  onRun: (sample: Sample) => void;
  onStop: () => void;
}

export function SampleForm({ templates, canRun, isRunning, onRun, onStop }: Props): ReactNode {
  const { design } = useOpenDesign();
  const [edition, setEdition] = useUrlText("version");
  const [wanted, setCase] = useUrlText("case");
  const [tried, setTemplate] = useUrlText("template");
  const [kept, keep] = useKeptState(`muster:playground:${design.id}`, typedSchema);
  const version = numberIn(edition);
  const { cases, content, error } = useEdition(version);
  const chosen = cases.find(({ id }) => id === wanted);
  const template = templates.find(({ value }) => value === tried)?.value;
  const { inputs, guidance } = kept ?? UNTYPED;
  const key = chosen?.id ?? "";
  const original = chosen?.input ?? "";
  const input = inputs[key] ?? original;
  const isReady = canRun && content !== null && input.trim() !== "";

  function setInput(text: string): void {
    const { [key]: _, ...others } = inputs;
    keep({ guidance, inputs: text === original ? others : { ...others, [key]: text } });
  }

  function run(): void {
    if (isReady) onRun({ version, input, guidance, caseId: chosen?.id, template });
  }

  const options = cases.map((one) => ({ value: one.id, label: titleOf(one) }));
  return (
    <form
      aria-label="Debug run"
      className="flex min-w-0 flex-col gap-4"
      onSubmit={(event) => event.preventDefault()}
      onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && run()}
    >
      <div className="grid grid-cols-[9rem_minmax(0,1fr)] gap-3">
        <EditionField value={version} onChange={(next) => setEdition(String(next ?? ""))} />
        <Field name="case" label="Case">
          {(control) => (
            <Select
              {...control}
              options={[{ value: "", label: "None" }, ...options]}
              value={key}
              onChange={setCase}
            />
          )}
        </Field>
      </div>
      {error && <Callout tone="bad">{error.message}</Callout>}
      {wanted && content && !chosen && (
        <Callout tone="warn">It does not have the case that this link names.</Callout>
      )}
      <TextAreaField
        key={key}
        name="sample"
        label="Input"
        hint={design.kind === "team" ? "Words, or the starting data as JSON." : undefined}
        className="min-h-28"
        value={input}
        onChange={setInput}
      />
      {chosen && input !== original && (
        <p className="-mt-2 text-muted text-xs">
          It is still graded as the case.{" "}
          <button type="button" className="link" onClick={() => setInput(original)}>
            Use the case's input
          </button>
        </p>
      )}
      <TextAreaField
        name="guidance"
        label="Guidance"
        hint="Optional. For this run only: it never enters the prompt."
        value={guidance}
        onChange={(text) => keep({ inputs, guidance: text })}
      />
      {templates.length > 0 && (
        <Field name="template" label="Template to try">
          {(control) => (
            <Select
              {...control}
              options={[{ value: "", label: "Whichever is in effect" }, ...templates]}
              value={template ?? ""}
              onChange={setTemplate}
            />
          )}
        </Field>
      )}
      <div className="flex items-center gap-3">
        <Button disabled={!isRunning && !isReady} onClick={isRunning ? onStop : run}>
          {isRunning ? <Square /> : <Play />}
          {isRunning ? "Stop" : "Run"}
        </Button>
        <span className="text-muted text-xs max-sm:hidden">Ctrl or ⌘ + Enter</span>
      </div>
    </form>
  );
}
