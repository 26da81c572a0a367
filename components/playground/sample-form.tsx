import { Play, Square } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, startTransition, useOptimistic } from "react";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { titleOf } from "@/lib/behaviour/describe-assertion";
import { useOpenDesign } from "../editor/draft-provider";
import { Field } from "../fields/field";
import { TextAreaField } from "../fields/text-field";
import { EditionField } from "../tests/edition-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { type Option, Select } from "../ui/select";
import { useKeptState } from "../ui/use-kept-state";
import { useUrlText } from "../ui/use-url-choice";
import type { Sample } from "./stream-debug-run";
import { TYPED, UNTYPED } from "./typed";

/** The version that the address names, or else the draft. */
export interface Edition {
  version: number | undefined;
  cases: BehaviourCase[];
  problem: string | null;
}

interface Props {
  edition: Edition;
  templates: Option<string>[];
  canRun: boolean;
  isRunning: boolean;
  onRun: (sample: Sample) => void;
  onStop: () => void;
}

export function SampleForm(props: Props): ReactNode {
  const { edition, templates, canRun, isRunning, onRun, onStop } = props;
  const router = useRouter();
  const { design } = useOpenDesign();
  const [wanted, setCase] = useUrlText("case");
  const [tried, setTemplate] = useUrlText("template");
  const [kept, keep] = useKeptState(`muster:playground:${design.id}`, TYPED);
  const { cases, problem } = edition;
  const [version, showVersion] = useOptimistic(edition.version);
  const chosen = cases.find(({ id }) => id === wanted);
  const template = templates.find(({ value }) => value === tried)?.value;
  const { inputs, guidance } = kept ?? UNTYPED;
  const key = chosen?.id ?? "";
  const original = chosen?.input ?? "";
  const input = inputs[key] ?? original;
  const isReady = canRun && !problem && version === edition.version && input.trim() !== "";

  function setInput(text: string): void {
    const { [key]: _, ...others } = inputs;
    keep({ guidance, inputs: text === original ? others : { ...others, [key]: text } });
  }

  function chooseVersion(next: number | undefined): void {
    const url = new URL(window.location.href);
    if (next === undefined) url.searchParams.delete("version");
    else url.searchParams.set("version", String(next));
    startTransition(() => {
      showVersion(next);
      router.push(url.href, { scroll: false });
    });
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
        <EditionField value={version} onChange={chooseVersion} />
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
      {problem && <Callout tone="bad">{problem}</Callout>}
      {wanted && !problem && !chosen && (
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
