import { clsx } from "clsx";
import { ArrowUp, Plus, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { Button } from "../ui/button";
import { useRowKeys } from "../ui/use-row-keys";
import { FieldGroup, type FieldProps } from "./field";
import { TextArea } from "./text-field";

const ROW_BUTTON =
  "grid h-8 w-6 place-items-center rounded text-muted hover:text-ink disabled:invisible";

interface ListProps<Row> extends FieldProps {
  /** What one row is called: "capability". */
  noun: string;
  value: readonly Row[];
  onChange: (rows: Row[]) => void;
}

interface RowsProps<Row> extends ListProps<Row> {
  blank: () => Row;
  children: (row: Row, change: (row: Row) => void, rowLabel: string) => ReactNode;
}

/** An ordered list. While it is empty it shows one blank row, whose placeholder is the example. */
export function RowsField<Row>(props: RowsProps<Row>): ReactNode {
  const { name, label, hint, noun, value, onChange, blank, children } = props;
  const list = useRef<HTMLOListElement>(null);
  const rows = value.length > 0 ? value : [blank()];
  const keys = useRowKeys(rows);

  function changeAndFocus(next: Row[], index: number): void {
    flushSync(() => onChange(next));
    list.current?.children[index]?.querySelector<HTMLElement>("input, textarea")?.focus();
  }

  return (
    <FieldGroup name={name} label={label} hint={hint}>
      <ol ref={list} className="flex flex-col gap-2">
        {rows.map((row, index) => (
          <li key={keys[index]} className="flex items-start">
            <div className="mr-1 flex min-w-0 flex-1 flex-col">
              {children(row, (next) => onChange(rows.with(index, next)), `${noun} ${index + 1}`)}
            </div>
            <button
              type="button"
              aria-label={`Move ${noun} ${index + 1} up`}
              disabled={index === 0}
              className={ROW_BUTTON}
              onClick={() =>
                changeAndFocus(rows.toSpliced(index, 1).toSpliced(index - 1, 0, row), index - 1)
              }
            >
              <ArrowUp className="size-3.5" />
            </button>
            <button
              type="button"
              aria-label={`Remove ${noun} ${index + 1}`}
              disabled={value.length === 0}
              className={ROW_BUTTON}
              onClick={() => changeAndFocus(rows.toSpliced(index, 1), Math.max(0, index - 1))}
            >
              <X className="size-3.5" />
            </button>
          </li>
        ))}
      </ol>
      <Button
        size="small"
        tone="quiet"
        className="self-start"
        onClick={() => changeAndFocus([...value, blank()], value.length)}
      >
        <Plus className="size-3.5" /> Add {noun}
      </Button>
    </FieldGroup>
  );
}

export function LinesField({
  example,
  ...props
}: ListProps<string> & { example: string }): ReactNode {
  return (
    <RowsField {...props} blank={() => ""}>
      {(line, change, rowLabel) => (
        <TextArea aria-label={rowLabel} placeholder={example} value={line} onChange={change} />
      )}
    </RowsField>
  );
}

interface PairProps<Key extends string, Row extends Record<Key, string>> {
  row: Row;
  change: (row: Row) => void;
  head: { key: Key; label: string; example: string };
  body: { key: Key; label: string; example: string };
  code?: boolean;
}

/** A row of two parts in one frame: a heading, and what explains it. */
export function PairRow<Key extends string, Row extends Record<Key, string>>({
  row,
  change,
  head,
  body,
  code,
}: PairProps<Key, Row>): ReactNode {
  const part = ({ key, label, example }: typeof head) => ({
    "aria-label": label,
    placeholder: example,
    value: row[key],
    onChange: (text: string) => change({ ...row, [key]: text }),
  });
  return (
    <>
      <TextArea {...part(head)} className="rounded-b-none border-b-line font-medium" />
      <TextArea
        {...part(body)}
        className={clsx("rounded-t-none border-t-0", code && "font-mono text-xs/5")}
      />
    </>
  );
}
