import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Field, type FieldProps } from "./field";

interface Editable {
  value: string;
  onChange: (value: string) => void;
}

/** A value read back from a file comes trimmed, which must not eat the space just typed. */
function useTypedText({ value, onChange }: Editable) {
  const [typed, setTyped] = useState(value);
  return {
    value: typed.trim() === value.trim() ? typed : value,
    onChange({ target }: { target: { value: string } }): void {
      setTyped(target.value);
      onChange(target.value);
    },
  };
}

type TextAreaProps = Editable & Omit<ComponentProps<"textarea">, keyof Editable>;

/** Grows with its text, unless it is given a number of rows. */
export function TextArea({ value, onChange, className, ...props }: TextAreaProps): ReactNode {
  return (
    <textarea
      dir="auto"
      {...props}
      {...useTypedText({ value, onChange })}
      className={clsx(
        "control block",
        !props.rows && "field-sizing-content max-h-96 resize-none",
        className,
      )}
    />
  );
}

type TextInputProps = Editable & Omit<ComponentProps<"input">, keyof Editable>;

export function TextInput({ value, onChange, className, ...props }: TextInputProps): ReactNode {
  return (
    <input
      dir="auto"
      autoComplete="off"
      {...props}
      {...useTypedText({ value, onChange })}
      className={clsx("control", className)}
    />
  );
}

export function TextAreaField({
  name,
  label,
  hint,
  ...props
}: FieldProps & TextAreaProps): ReactNode {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <TextArea {...control} {...props} />}
    </Field>
  );
}

export function TextField({ name, label, hint, ...props }: FieldProps & TextInputProps): ReactNode {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <TextInput spellCheck={false} {...control} {...props} />}
    </Field>
  );
}
