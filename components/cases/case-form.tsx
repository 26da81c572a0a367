import { Copy, Play, Trash2 } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import type { BehaviourCase, CannedResult } from "@/lib/behaviour/behaviour-case";
import { titleOf } from "@/lib/behaviour/describe-assertion";
import { designPath } from "@/lib/design/design-kind";
import { useDraft, useOpenDesign } from "../editor/draft-provider";
import { useIsLocked } from "../editor/use-is-locked";
import { FieldAnnotations } from "../fields/field";
import { RowsField } from "../fields/rows-field";
import { TextArea, TextAreaField, TextField, TextInput } from "../fields/text-field";
import { Button, ButtonLink } from "../ui/button";
import { Panel } from "../ui/panel";
import { AssertionsField } from "./assertions-field";
import { notesOn, toolsOf } from "./case-notes";
import { useCases } from "./use-cases";

interface Props {
  behaviourCase: BehaviourCase;
  isFresh: boolean;
  onDuplicate: () => void;
  onRemove: () => void;
}

export function CaseForm({ behaviourCase, isFresh, onDuplicate, onRemove }: Props): ReactNode {
  const { id, name = "", input, assertions, canned = [] } = behaviourCase;
  const { design } = useOpenDesign();
  const { computedOutputs, edit } = useCases();
  const tools = toolsOf(useDraft("content"));
  const isLocked = useIsLocked();
  const toolList = useId();
  // What is being typed, or is yet to be, is not wrong.
  const [focused, setFocused] = useState<string | null>(null);
  const [hasLeft, setHasLeft] = useState(!isFresh);
  const notes = notesOn(behaviourCase, computedOutputs, tools).filter(
    ({ field, isBlank }) => !isBlank || (hasLeft && field !== focused),
  );

  function change(part: Partial<BehaviourCase>): void {
    edit((cases) =>
      cases.map((each) => (each.id === id ? withoutBlanks({ ...each, ...part }) : each)),
    );
  }

  const actions = !isLocked && (
    <>
      <ButtonLink
        size="small"
        href={designPath(design, `/playground?case=${encodeURIComponent(id)}`)}
      >
        <Play className="size-3" /> Try it
      </ButtonLink>
      <Button
        size="icon"
        tone="quiet"
        aria-label="Duplicate the case"
        title="Duplicate"
        onClick={onDuplicate}
      >
        <Copy />
      </Button>
      <Button
        size="icon"
        tone="quiet"
        aria-label="Remove the case"
        title="Remove"
        onClick={onRemove}
      >
        <Trash2 />
      </Button>
    </>
  );
  return (
    <Panel title="Case" aside={actions}>
      <FieldAnnotations value={{ notes }}>
        <fieldset
          disabled={isLocked}
          aria-label={titleOf(behaviourCase)}
          className="flex min-w-0 flex-col gap-5 p-3.5"
          onFocus={({ target }) =>
            setFocused(target.closest("[data-field]")?.getAttribute("data-field") ?? null)
          }
          onBlur={({ currentTarget, relatedTarget }) => {
            if (currentTarget.contains(relatedTarget)) return;
            setFocused(null);
            setHasLeft(true);
          }}
        >
          <TextAreaField
            name="input"
            label="Input"
            hint="What the person sends, with all the material that the answer needs."
            autoFocus={isFresh}
            className="min-h-16"
            value={input}
            onChange={(text) => change({ input: text })}
          />
          <AssertionsField
            hint="All must hold, of all that it says. Text is compared without regard to case."
            value={assertions}
            outputs={computedOutputs}
            toolList={toolList}
            onChange={(rows) => change({ assertions: rows })}
          />
          <RowsField<CannedResult>
            name="canned"
            label="Canned tool results"
            hint="Given in order, in place of running the tool; the last repeats. Host tools such as Bash are only ever canned."
            noun="canned result"
            value={canned}
            blank={() => ({ tool: "", result: "" })}
            onChange={(rows) => change({ canned: rows })}
          >
            {(row, onChange, label) => (
              <div className="grid items-start gap-1.5 sm:grid-cols-[13rem_minmax(0,1fr)]">
                <TextInput
                  aria-label={`Tool of ${label}`}
                  placeholder="Tool"
                  list={toolList}
                  value={row.tool}
                  onChange={(tool) => onChange({ ...row, tool: tool.trim() })}
                />
                <TextArea
                  aria-label={`Text of ${label}`}
                  placeholder="What it returns, as text or JSON"
                  className="font-mono text-xs/5"
                  value={row.result}
                  onChange={(result) => onChange({ ...row, result })}
                />
              </div>
            )}
          </RowsField>
          <TextField
            name="name"
            label="Name"
            hint="For lists and results."
            placeholder="The start of the input"
            value={name}
            onChange={(text) => change({ name: text.trim() })}
          />
          <datalist id={toolList}>
            {tools.map((tool) => (
              <option key={tool} value={tool} />
            ))}
          </datalist>
        </fieldset>
      </FieldAnnotations>
    </Panel>
  );
}

function withoutBlanks({ id, name, input, assertions, canned = [] }: BehaviourCase): BehaviourCase {
  return { id, ...(name && { name }), input, assertions, ...(canned.length > 0 && { canned }) };
}
