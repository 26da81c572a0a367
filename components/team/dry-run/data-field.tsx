import { type ReactNode, useId } from "react";
import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { withValue } from "@/lib/team/conditions/data-paths";
import { fieldInWords } from "@/lib/team/conditions/in-words";
import { RowsField } from "../../fields/rows-field";
import { TextInput } from "../../fields/text-field";
import type { Part } from "../form/part";
import { useSpelling } from "../form/use-spelling";

/** A number as people write one: 6,000 or £50. */
const AMOUNT = /^-?(?:[$£€¥]?\d{1,3}(?:,\d{3})+|[$£€¥]\d+)(?:\.\d+)?$/;

interface Row {
  path: string;
  text: string;
}

interface Props {
  part: Part<JsonRecord>;
  label: string;
  hint?: string;
  fields: readonly string[];
}

/** Data as a list of fields and values. A value that reads as JSON is JSON, and any other is text. */
export function DataField({ part, label, hint, fields }: Props): ReactNode {
  const listId = useId();
  const [rows, setRows] = useSpelling(part.field, rowsOf, dataOf);
  return (
    <>
      <RowsField
        name={part.name}
        label={label}
        hint={hint}
        noun="value"
        value={rows}
        onChange={setRows}
        blank={(): Row => ({ path: "", text: "" })}
      >
        {(row, change, rowLabel) => (
          <div className="grid grid-cols-2 gap-1.5 font-mono text-xs/5">
            <TextInput
              aria-label={`Field of ${rowLabel}`}
              placeholder={fields[0] ?? "order.total"}
              list={listId}
              spellCheck={false}
              value={row.path}
              onChange={(path) => change({ ...row, path })}
            />
            <TextInput
              aria-label={rowLabel}
              placeholder="80"
              value={row.text}
              onChange={(text) => change({ ...row, text })}
            />
          </div>
        )}
      </RowsField>
      <datalist id={listId}>
        {fields.map((field) => (
          <option key={field} value={field} label={fieldInWords(field)} />
        ))}
      </datalist>
    </>
  );
}

function rowsOf(data: JsonRecord, prefix = ""): Row[] {
  return Object.entries(data).flatMap(([key, value]) => {
    if (isRecord(value) && Object.keys(value).length > 0) return rowsOf(value, `${prefix}${key}.`);
    const isPlain = typeof value === "string" && readValue(value) === value;
    return { path: prefix + key, text: isPlain ? value : JSON.stringify(value) };
  });
}

function dataOf(rows: readonly Row[]): JsonRecord {
  return rows
    .filter(({ path }) => path.trim() !== "")
    .reduce<JsonRecord>(
      (data, { path, text }) => withValue(data, path.trim(), readValue(text)),
      {},
    );
}

function readValue(text: string): Json {
  if (AMOUNT.test(text)) return Number(text.replace(/[,$£€¥]/g, ""));
  try {
    return JSON.parse(text, (_key, value) =>
      value === Number.POSITIVE_INFINITY || value === Number.NEGATIVE_INFINITY ? text : value,
    );
  } catch {
    return text;
  }
}
