import { type ReactNode, useState } from "react";
import type { Json, JsonRecord } from "@/lib/formats/json";
import { memberSchema } from "@/lib/team/member";
import { rowsOfSchema, type SchemaRow, schemaOfRows } from "@/lib/team/schema-rows";
import { Chips } from "../../fields/chips-field";
import { FieldGroup } from "../../fields/field";
import { RowsField } from "../../fields/rows-field";
import { TextInput } from "../../fields/text-field";
import { Button } from "../../ui/button";
import { Select } from "../../ui/select";
import { JsonBox } from "./json-field";
import type { Part } from "./part";
import { useSpelling } from "./use-spelling";

const TYPES: Record<string, string> = {
  string: "Text",
  enum: "One of",
  number: "Number",
  integer: "Whole number",
  boolean: "Yes or no",
  array: "List",
  object: "Object",
  other: "Other",
};

interface Props {
  part: Part<JsonRecord | null>;
  label: string;
  hint: string;
}

/** A JSON Schema as a list of fields, or as it is for what a list cannot say. */
export function SchemaField({ part, label, hint }: Props): ReactNode {
  const [isRaw, setRaw] = useState(false);
  const [rows, setRows] = useSpelling(part.field, rowsOfSchema, (typed) =>
    typed.length === 0 ? null : schemaOfRows(typed, part.value),
  );
  return (
    <div className="flex flex-col">
      {isRaw ? (
        <FieldGroup name={part.name} label={label} hint={hint}>
          <JsonBox
            aria-label={`${label} as JSON Schema`}
            part={part}
            schema={memberSchema.shape.inputSchema}
          />
        </FieldGroup>
      ) : (
        <RowsField
          name={part.name}
          label={label}
          hint={hint}
          noun="field"
          value={rows}
          onChange={setRows}
          blank={(): SchemaRow => ({ path: "", required: false, schema: { type: "string" } })}
        >
          {(row, change, rowLabel) => <FieldRow row={row} change={change} label={rowLabel} />}
        </RowsField>
      )}
      <Button size="small" tone="quiet" className="self-start" onClick={() => setRaw(!isRaw)}>
        {isRaw ? "Edit as a list of fields" : "Edit as JSON Schema"}
      </Button>
    </div>
  );
}

function FieldRow(props: {
  row: SchemaRow;
  change: (row: SchemaRow) => void;
  label: string;
}): ReactNode {
  const { row, change, label } = props;
  const { enum: values, type, description } = row.schema;
  const kind = Array.isArray(values)
    ? "enum"
    : typeof type === "string" && type in TYPES
      ? type
      : "other";
  const offered = Object.entries(TYPES).filter(([value]) => value !== "other" || kind === "other");

  /** Limits and examples belong to the old type, so only the description is kept. */
  function retype(to: string): void {
    const typed: JsonRecord = to === "enum" ? { type: "string", enum: [] } : { type: to };
    change({ ...row, schema: description === undefined ? typed : { ...typed, description } });
  }

  function setValues(before: Json[], words: string[]): void {
    const next = words.map((word) => before.find((value) => String(value) === word) ?? word);
    change({ ...row, schema: { ...row.schema, enum: next } });
  }

  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <TextInput
        aria-label={`Name of ${label}`}
        placeholder="order.total"
        spellCheck={false}
        value={row.path}
        onChange={(path) => change({ ...row, path: path.trim() })}
        className="flex-1 basis-32 font-mono text-xs/5"
      />
      <Select
        aria-label={`Type of ${label}`}
        className="w-32"
        options={offered.map(([value, name]) => ({ value, label: name }))}
        value={kind}
        onChange={retype}
      />
      <label className="flex min-h-6 items-center gap-1.5 text-xs">
        <input
          type="checkbox"
          checked={row.required}
          onChange={() => change({ ...row, required: !row.required })}
        />
        Required
      </label>
      {Array.isArray(values) && (
        <Chips
          aria-label={`Values of ${label}`}
          placeholder="approved, refused"
          value={values.map(String)}
          onChange={(words) => setValues(values, words)}
        />
      )}
    </div>
  );
}
