import type { ReactNode } from "react";
import type { z } from "zod";
import { Field } from "../../fields/field";
import { TextArea } from "../../fields/text-field";
import type { Part } from "./part";
import { useSpelling } from "./use-spelling";

interface Props<Value> {
  part: Part<Value>;
  schema: z.ZodType<Value>;
  label: string;
  hint?: string;
  placeholder?: string;
}

export function JsonField<Value>({ label, hint, ...props }: Props<Value>): ReactNode {
  return (
    <Field name={props.part.name} label={label} hint={hint}>
      {(control) => <JsonBox {...control} {...props} />}
    </Field>
  );
}

/** Text that is not valid says why, and leaves the value as it was. */
export function JsonBox<Value>({
  part,
  schema,
  ...control
}: Omit<Props<Value>, "label" | "hint">): ReactNode {
  const [text, setText] = useSpelling(
    part.field,
    (value) => (value === null ? "" : JSON.stringify(value, null, 2)),
    (typed) => read(typed, schema).value,
  );
  const { problem } = read(text, schema);
  return (
    <>
      <TextArea
        {...control}
        spellCheck={false}
        value={text}
        onChange={setText}
        className="font-mono text-xs/5"
      />
      {problem && (
        <p className="text-bad text-xs">
          {problem} The last valid value stands until this is mended.
        </p>
      )}
    </>
  );
}

function read<Value>(text: string, schema: z.ZodType<Value>): { value?: Value; problem?: string } {
  try {
    const { data, error } = schema.safeParse(text.trim() === "" ? undefined : JSON.parse(text));
    const [issue] = error?.issues ?? [];
    return issue ? { problem: `${[...issue.path, issue.message].join(": ")}.` } : { value: data };
  } catch (error) {
    return { problem: `This is not JSON: ${error instanceof Error ? error.message : error}.` };
  }
}
