import { Scale } from "lucide-react";
import type { ReactNode } from "react";
import { needsJudgement } from "@/lib/team/conditions/inspect";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import type { Span } from "@/lib/text/span";
import { Field } from "../../fields/field";
import { TextArea } from "../../fields/text-field";
import type { Part } from "./part";

const TYPE = "font-mono text-xs/5";

interface Props {
  part: Part<string>;
  label: string;
  hint?: string;
  placeholder: string;
  /** The fields that the member can see. */
  fields: readonly string[];
}

/** A condition, underlined where it goes wrong, and marked where it needs judgement. */
export function ConditionField({ part, label, hint, placeholder, fields }: Props): ReactNode {
  const condition = parseCondition(part.value);
  return (
    <Field name={part.name} label={label} hint={hint}>
      {(control) => (
        <div className="group flex flex-col gap-1">
          <div className="relative">
            <TextArea
              {...control}
              spellCheck={false}
              placeholder={placeholder}
              value={part.value}
              onChange={(text) => part.set(text.replace(/\r?\n/g, " "))}
              onKeyDown={(event) => {
                if (event.key === "Enter" && !event.nativeEvent.isComposing) event.preventDefault();
              }}
              className={TYPE}
            />
            {condition.kind === "malformed" && (
              <Underline text={part.value} span={condition.span} />
            )}
          </div>
          {needsJudgement(part.value) && (
            <p className="flex items-center gap-1.5 text-muted text-xs">
              <Scale className="size-3.5 text-accent" /> Needs judgement
            </p>
          )}
          {fields.length > 0 && (
            <p
              title={fields.join(", ")}
              className="truncate text-muted text-xs not-group-focus-within:invisible"
            >
              Fields: <code className="text-[11px]">{fields.join(", ")}</code>
            </p>
          )}
        </div>
      )}
    </Field>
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
