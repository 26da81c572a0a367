import { type ReactNode, use, useId } from "react";
import type { Assertion } from "@/lib/behaviour/behaviour-case";
import {
  ASSERTION_KINDS,
  ASSERTION_TITLES,
  argumentOf,
  makeAssertion,
} from "@/lib/behaviour/describe-assertion";
import type { ComputedOutput } from "@/lib/catalog/binding";
import { FieldAnnotations, FieldNotes } from "../fields/field";
import { TextArea, TextInput } from "../fields/text-field";
import { Select } from "../ui/select";

const KINDS = ASSERTION_KINDS.map((value) => ({ value, label: ASSERTION_TITLES[value] }));

const EXAMPLES: Record<Assertion["kind"], string> = {
  contains: "Text that must be there",
  not_contains: "Text that must not be there",
  pattern: "/total: \\d+/i",
  json_schema: '{"type": "object", "required": ["total"]}',
  tool_called: "A tool's name",
  tool_not_called: "A tool's name",
  numbers_traced: "",
  rubric: "What a good answer does. The default model judges it.",
};

interface Props {
  /** The field, for its notes. */
  name: string;
  label: string;
  assertion: Assertion;
  outputs: readonly ComputedOutput[];
  toolList: string;
  onChange: (assertion: Assertion) => void;
}

export function AssertionRow({
  name,
  label,
  assertion,
  outputs,
  toolList,
  onChange,
}: Props): ReactNode {
  const { kind, nonGoal = false } = assertion;
  const argument = argumentOf(assertion);
  const notesId = useId();
  const { notes } = use(FieldAnnotations);
  const control = {
    "aria-label": `Value of ${label}`,
    "aria-describedby": notesId,
    "aria-invalid": notes.some(({ field, severity }) => field === name && severity === "error"),
    placeholder: EXAMPLES[kind],
    value: argument,
    onChange: (text: string) => onChange(makeAssertion(kind, text, nonGoal)),
  };
  const isCode = kind === "pattern" || kind === "json_schema";
  return (
    <div data-field={name} className="flex flex-col gap-1.5">
      <div className="grid items-start gap-1.5 sm:grid-cols-[13rem_minmax(0,1fr)_auto]">
        <Select
          aria-label={`Kind of ${label}`}
          options={KINDS}
          value={kind}
          onChange={(next) => onChange(makeAssertion(next, argument, nonGoal))}
        />
        {kind === "numbers_traced" ? (
          <p className="wrap-anywhere px-1 py-1.5 text-muted">
            {outputs.map((output) => output.label).join(", ")}
          </p>
        ) : "tool" in assertion ? (
          <TextInput {...control} list={toolList} spellCheck={false} />
        ) : (
          <TextArea
            {...control}
            spellCheck={!isCode}
            className={isCode ? "font-mono text-xs/5" : undefined}
          />
        )}
        <label
          title="Failing it rejects the version."
          className="flex h-8 items-center gap-1.5 px-1 text-muted text-xs"
        >
          <input
            type="checkbox"
            aria-label={`Non-goal: failing ${label} rejects the version`}
            className="size-3.5 accent-accent"
            checked={nonGoal}
            onChange={({ target }) => onChange(makeAssertion(kind, argument, target.checked))}
          />
          Non-goal
        </label>
      </div>
      <FieldNotes id={notesId} name={name} />
    </div>
  );
}
