import { X } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { Field, type FieldProps } from "./field";

// `Agent(planner, tester)` is one entry.
const SEPARATOR = /[,，](?![^(]*\))/;

interface ChipsProps extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: readonly string[];
  onChange: (value: string[]) => void;
  suggestions?: readonly string[];
}

/** A short list of words. Enter, or leaving the box, adds what was typed. */
export function Chips({
  value,
  onChange,
  suggestions,
  placeholder,
  ...input
}: ChipsProps): ReactNode {
  const listId = useId();
  const [typed, setTyped] = useState("");

  function add(): void {
    const entries = typed.split(SEPARATOR).flatMap((entry) => entry.trim() || []);
    if (entries.length > 0) onChange([...new Set([...value, ...entries])]);
    setTyped("");
  }

  return (
    <div className="control -outline-offset-1 flex flex-wrap gap-1 px-1 py-[3px] outline-accent has-[input:focus-visible]:outline-2">
      {[...new Set(value)].map((entry) => (
        <span key={entry} className="flex min-w-0 items-center rounded bg-sunken pl-2 text-xs">
          <span className="truncate">{entry}</span>
          <button
            type="button"
            aria-label={`Remove ${entry}`}
            className="grid size-6 shrink-0 place-items-center text-muted hover:text-ink"
            onClick={() => onChange(value.filter((other) => other !== entry))}
          >
            <X className="size-3" />
          </button>
        </span>
      ))}
      <input
        {...input}
        list={listId}
        autoComplete="off"
        spellCheck={false}
        placeholder={value.length === 0 ? placeholder : undefined}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={add}
        onKeyDown={(event) => {
          if (event.key === "Enter" && !event.nativeEvent.isComposing) add();
        }}
        className="h-6 min-w-24 flex-1 px-1.5 outline-none placeholder:text-muted/80"
      />
      <datalist id={listId}>
        {suggestions?.map(
          (entry) => !value.includes(entry) && <option key={entry} value={entry} />,
        )}
      </datalist>
    </div>
  );
}

export function ChipsField({ name, label, hint, ...props }: FieldProps & ChipsProps): ReactNode {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <Chips {...control} {...props} />}
    </Field>
  );
}
