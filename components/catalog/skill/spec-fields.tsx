import type { ReactNode } from "react";
import type { SkillSpec } from "@/lib/catalog/skill-spec";
import { PairRow, RowsField } from "../../fields/rows-field";
import { TextAreaField, TextField } from "../../fields/text-field";

const SIDES = [
  { key: "inputs", title: "Inputs", noun: "input", example: "ticker" },
  { key: "outputs", title: "Outputs", noun: "output", example: "closing price" },
] as const;

interface Props {
  spec: SkillSpec;
  isNew: boolean;
  onChange: (spec: SkillSpec) => void;
}

export function SpecFields({ spec, isNew, onChange }: Props): ReactNode {
  return (
    <>
      {isNew && (
        <TextField
          name="name"
          label="Name"
          hint="Also its folder's: lower-case letters, digits and hyphens."
          placeholder="closing-price"
          value={spec.name}
          onChange={(name) => onChange({ ...spec, name: name.trim() })}
        />
      )}
      <TextAreaField
        name="description"
        label="Description"
        hint="What it does, and when to use it."
        value={spec.description}
        onChange={(description) => onChange({ ...spec, description })}
      />
      {SIDES.map(({ key, title, noun, example }) => (
        <RowsField
          key={key}
          name={key}
          label={title}
          noun={noun}
          blank={() => ({ name: "", description: "" })}
          value={spec[key]}
          onChange={(rows) => onChange({ ...spec, [key]: rows })}
        >
          {(row, change, label) => (
            <PairRow
              row={row}
              change={change}
              head={{ key: "name", label: `Name of ${label}`, example }}
              body={{ key: "description", label: `Description of ${label}`, example: "What it is" }}
            />
          )}
        </RowsField>
      ))}
      <RowsField
        name="examples"
        label="Acceptance examples"
        hint="The skill is done when these hold."
        noun="example"
        blank={() => ({ given: "", expected: "" })}
        value={spec.examples}
        onChange={(examples) => onChange({ ...spec, examples })}
      >
        {(row, change, label) => (
          <PairRow
            row={row}
            change={change}
            head={{ key: "given", label: `Given in ${label}`, example: "Given" }}
            body={{ key: "expected", label: `Expected in ${label}`, example: "Expected" }}
          />
        )}
      </RowsField>
    </>
  );
}
