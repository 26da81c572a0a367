import { type ReactNode, useId } from "react";
import { mendedName, type Problem } from "@/lib/catalog/formula/compile-formula";
import type { InputType } from "@/lib/catalog/formula/formula";
import { Chips } from "../../fields/chips-field";
import { RowsField } from "../../fields/rows-field";
import { TextArea, TextAreaField, TextField, TextInput } from "../../fields/text-field";
import { Button } from "../../ui/button";
import { type Option, Select } from "../../ui/select";
import { ProblemNote } from "./problem-note";
import { blankInput, blankOutput, renamed, type Sheet } from "./sheet";

const TYPES: Option<InputType>[] = [
  { value: "number", label: "Number" },
  { value: "list", label: "List of numbers" },
  { value: "boolean", label: "True or false" },
  { value: "choice", label: "Choice" },
];

interface Props {
  sheet: Sheet;
  problems: readonly Problem[];
  onChange: (sheet: Sheet) => void;
}

export function DefinitionFields({ sheet, problems, onChange }: Props): ReactNode {
  const id = useId();

  /** A row's problems, and what ties them to its controls. What is still empty is not yet wrong. */
  function annotate(part: Problem["part"], index: number, texts: Record<string, string>) {
    const own = problems.filter(
      (one) => one.part === part && one.index === index && texts[one.field] !== "",
    );
    const name = texts.name ?? "";
    const taken = [...sheet.inputs, ...sheet.outputs].map((row) => row.name);
    const mended = mendedName(name, taken);
    const notesId = `${id}-${part}-${index}`;
    return {
      control: (field: Problem["field"]) => ({
        "aria-describedby": notesId,
        "aria-invalid": own.some((one) => one.field === field),
        spellCheck: false,
      }),
      notes: (
        <div id={notesId} className="col-span-full empty:hidden">
          {own.map((one) => (
            <ProblemNote key={one.field} problem={one} source={texts.expression ?? ""} />
          ))}
          {mended && (
            <Button size="small" onClick={() => onChange(renamed(sheet, name, mended))}>
              Rename it {mended}
            </Button>
          )}
        </div>
      ),
    };
  }

  return (
    <>
      <TextField
        name="title"
        label="Name"
        maxLength={100}
        value={sheet.title}
        onChange={(title) => onChange({ ...sheet, title })}
      />
      <TextAreaField
        name="description"
        label="Description"
        hint="A model reads this to know when to call it."
        maxLength={1000}
        value={sheet.description}
        onChange={(description) => onChange({ ...sheet, description })}
      />
      <RowsField
        name="inputs"
        label="Inputs"
        noun="input"
        blank={blankInput}
        value={sheet.inputs}
        onChange={(inputs) => onChange({ ...sheet, inputs })}
      >
        {(row, change, label) => {
          const { control, notes } = annotate("inputs", sheet.inputs.indexOf(row), {
            name: row.name,
          });
          return (
            <div className="mb-1 grid grid-cols-2 gap-1">
              <TextInput
                {...control("name")}
                aria-label={`Name of ${label}`}
                placeholder="price"
                className="font-mono"
                maxLength={64}
                value={row.name}
                onChange={(name) => change({ ...row, name })}
              />
              <Select
                aria-label={`Type of ${label}`}
                options={TYPES}
                value={row.type}
                onChange={(type) => change({ ...row, type })}
              />
              {row.type === "choice" && (
                <div className="col-span-full">
                  <Chips
                    {...control("choices")}
                    aria-label={`Choices of ${label}`}
                    placeholder="low, medium, high"
                    value={row.choices}
                    onChange={(choices) => change({ ...row, choices })}
                  />
                </div>
              )}
              <TextArea
                aria-label={`Description of ${label}`}
                placeholder="What it is, and its unit"
                className="col-span-full"
                value={row.description}
                onChange={(description) => change({ ...row, description })}
              />
              {notes}
            </div>
          );
        }}
      </RowsField>
      <RowsField
        name="outputs"
        label="Outputs"
        hint="Each may use the inputs, and the outputs above it."
        noun="output"
        blank={blankOutput}
        value={sheet.outputs}
        onChange={(outputs) => onChange({ ...sheet, outputs })}
      >
        {(row, change, label) => {
          const { name, expression } = row;
          const { control, notes } = annotate("outputs", sheet.outputs.indexOf(row), {
            name,
            expression,
          });
          return (
            <div className="mb-1 grid gap-1 sm:grid-cols-[2fr_3fr]">
              <TextInput
                {...control("name")}
                aria-label={`Name of ${label}`}
                placeholder="total"
                className="font-mono"
                maxLength={64}
                value={name}
                onChange={(next) => change({ ...row, name: next })}
              />
              <TextInput
                aria-label={`Description of ${label}`}
                placeholder="What it means"
                value={row.description}
                onChange={(description) => change({ ...row, description })}
              />
              <TextArea
                {...control("expression")}
                aria-label={`Expression of ${label}`}
                placeholder="round(price * (1 + tax), 2)"
                dir="ltr"
                className="col-span-full font-mono"
                value={expression}
                onChange={(next) => change({ ...row, expression: next })}
              />
              {notes}
            </div>
          );
        }}
      </RowsField>
    </>
  );
}
