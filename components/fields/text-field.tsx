import { clsx } from "clsx";
import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { Field, type FieldProps } from "./field";
import { showText } from "./show-text";

interface Editable {
  value: string;
  onChange: (value: string) => void;
}

/**
 * Leaves the control's text to the browser, and writes to it only when the value says something
 * else. A value read back from a file comes trimmed, which must not eat the space just typed; and
 * a textarea that React controls is laid out afresh, all of it, at every key.
 */
function useTypedText<Control extends HTMLInputElement | HTMLTextAreaElement>({
  value,
  onChange,
}: Editable) {
  const ref = useRef<Control>(null);
  // For the server's HTML only: React would write a default value again at every key.
  const [defaultValue, setDefaultValue] = useState<string | undefined>(value);
  useEffect(() => setDefaultValue(undefined), []);
  const lastShown = useRef({ value, text: value });
  function show(): void {
    const control = ref.current;
    if (control && control.value.trim() !== value.trim()) showText(control, control.value, value);
  }
  useLayoutEffect(() => {
    const control = ref.current;
    if (!control) return;
    const last = lastShown.current;
    const isNewsFromElsewhere =
      control.value === last.text && value !== last.value && value !== last.text;
    if (isNewsFromElsewhere) showText(control, last.value, value);
    // A cleared field may read back as its default, which must not get in the way of retyping it.
    else if (control !== document.activeElement || control.value !== "") show();
    lastShown.current = { value, text: control.value };
    // A space that was trimmed away has come to stand between two words, and now counts.
    const isSpacedOut = control.value.trim() !== value.trim();
    const isTyping = control === document.activeElement;
    if (isNewsFromElsewhere && isTyping && isSpacedOut) onChange(control.value);
  });
  return {
    ref,
    defaultValue,
    onBlur: show,
    onChange({ target }: { target: Control }) {
      onChange(target.value);
      // A space at the end may change no value, and so cause no render.
      queueMicrotask(() => {
        const last = lastShown.current;
        if (target.value.trim() === last.value.trim()) last.text = target.value;
      });
    },
  };
}

/** YAML would quote the value at every space typed, and that clashes with whoever else types there. */
const LAST_SPACES = /(?<! ) +$/;

type TextAreaProps = Editable & Omit<ComponentProps<"textarea">, keyof Editable>;

/** Grows with its text, unless it is given a number of rows. */
export function TextArea({ value, onChange, className, ...props }: TextAreaProps): ReactNode {
  return (
    <textarea
      dir="auto"
      {...props}
      {...useTypedText<HTMLTextAreaElement>({
        value,
        onChange: (text) => onChange(text.replace(LAST_SPACES, "")),
      })}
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
      {...useTypedText<HTMLInputElement>({ value, onChange })}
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
