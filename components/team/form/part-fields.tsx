import { type ReactNode, useId } from "react";
import { Field } from "../../fields/field";
import { TextField, TextInput } from "../../fields/text-field";
import { Select } from "../../ui/select";
import type { Part } from "./part";
import { useSpelling } from "./use-spelling";

interface Props<Value> {
  part: Part<Value>;
  label: string;
  hint?: string;
  placeholder?: string;
}

export function Columns({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-3">{children}</div>
  );
}

/** Text that may be anything, with the usual values on offer. */
export function WordField({
  part,
  suggestions,
  ...props
}: Props<string> & { suggestions: readonly string[] }): ReactNode {
  const listId = useId();
  return (
    <>
      <TextField {...part.field} {...props} list={listId} />
      <datalist id={listId}>
        {[...new Set(suggestions)].map((word) => (
          <option key={word} value={word} />
        ))}
      </datalist>
    </>
  );
}

export function OptionalTextField({ part, ...props }: Props<string | null>): ReactNode {
  return (
    <TextField
      {...props}
      name={part.name}
      value={part.value ?? ""}
      onChange={(text) => part.set(text.trim() || null)}
    />
  );
}

type NumberProps = Props<number | null> | (Props<number> & { required: true });

/** Text that is no number yet is marked, and leaves the value as it was. */
export function NumberField(props: NumberProps): ReactNode {
  const { part, label, hint, placeholder } = props;
  function read(text: string): number | null | undefined {
    if (text.trim() === "") return "required" in props ? undefined : null;
    const number = Number(text.normalize("NFKC").replace(/,(?=\d{3}(?!\d))/g, ""));
    return Number.isFinite(number) ? number : undefined;
  }
  function onChange(number: number | null): void {
    if (!("required" in props)) props.part.set(number);
    else if (number !== null) props.part.set(number);
  }
  const [text, setText] = useSpelling(
    { value: part.value, onChange },
    (n) => String(n ?? ""),
    read,
  );
  const isBad = read(text) === undefined;
  return (
    <Field name={part.name} label={label} hint={hint}>
      {(control) => (
        <>
          <TextInput
            {...control}
            aria-invalid={isBad || control["aria-invalid"]}
            inputMode="decimal"
            placeholder={placeholder}
            value={text}
            onChange={setText}
          />
          {isBad && <p className="text-bad text-xs">Write a number, such as 30 or 0.5.</p>}
        </>
      )}
    </Field>
  );
}

interface ChoiceProps<Value> extends Omit<Props<Value>, "part" | "placeholder"> {
  part: Pick<Part<Value>, "name" | "value" | "set">;
  options: readonly Value[];
  /** What null, or an empty text, is called. */
  none?: string;
  /** What an option is called, where that is not the option itself. */
  nameOf?: (value: string) => string;
}

/** One of the options, or a file's own value if it is none of them, so that it is never hidden. */
export function ChoiceField<Value extends string | null>(props: ChoiceProps<Value>): ReactNode {
  const { part, label, hint, none = "None", nameOf = String } = props;
  const values = [...new Set([...props.options, part.value])];
  return (
    <Field name={part.name} label={label} hint={hint}>
      {(control) => (
        <Select
          {...control}
          options={values.map((value) => ({
            value: value ?? "",
            label: value ? nameOf(value) : none,
          }))}
          value={part.value ?? ""}
          onChange={(chosen) => {
            const value = values.find((option) => (option ?? "") === chosen);
            if (value !== undefined) part.set(value);
          }}
        />
      )}
    </Field>
  );
}

export function CheckField({ part, label }: Props<boolean>): ReactNode {
  return (
    <label data-field={part.name} className="flex min-h-6 items-center gap-2">
      <input
        type="checkbox"
        checked={part.value}
        onChange={({ target }) => part.set(target.checked)}
      />
      {label}
    </label>
  );
}
