import type { ReactNode } from "react";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import type { Span } from "@/lib/text/span";
import { TextArea } from "../../fields/text-field";

const TYPE = "font-mono text-xs/5";

interface Props {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
  /** The fields that the member can see. */
  fields: readonly string[];
}

/** A condition as it is written, underlined where it goes wrong. */
export function FormulaBox({ label, placeholder, value, onChange, fields }: Props): ReactNode {
  const condition = parseCondition(value);
  return (
    <div className="group flex flex-col gap-1">
      <div className="relative">
        <TextArea
          aria-label={label}
          aria-invalid={condition.kind === "malformed"}
          spellCheck={false}
          placeholder={placeholder}
          value={value}
          onChange={(text) => onChange(text.replace(/\r?\n/g, " "))}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.nativeEvent.isComposing) event.preventDefault();
          }}
          className={TYPE}
        />
        {condition.kind === "malformed" && <Underline text={value} span={condition.span} />}
      </div>
      {fields.length > 0 && (
        <p
          title={fields.join(", ")}
          className="truncate text-muted text-xs not-group-focus-within:invisible"
        >
          Fields: <code className="text-[11px]">{fields.join(", ")}</code>
        </p>
      )}
    </div>
  );
}

/** An unseen copy of the text lies over the box, since a textarea cannot style a stretch of its own. */
function Underline({ text, span }: { text: string; span: Span }): ReactNode {
  return (
    <div
      aria-hidden="true"
      className={`${TYPE} wrap-break-word pointer-events-none absolute inset-0 whitespace-pre-wrap border border-transparent px-2.5 py-[5px] text-transparent`}
    >
      {text.slice(0, span.start)}
      <span data-fault className="rounded-xs bg-bad/15 underline decoration-bad decoration-wavy">
        {text.slice(span.start, span.end) || "\u00a0\u00a0"}
      </span>
    </div>
  );
}
