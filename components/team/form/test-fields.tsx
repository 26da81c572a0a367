import { type ReactNode, useRef } from "react";
import type { Literal } from "@/lib/team/conditions/condition";
import type { Field } from "@/lib/team/conditions/fields";
import { OPERATOR_WORDS, valueInWords } from "@/lib/team/conditions/in-words";
import { type TestLine, takesValue, type Verb } from "@/lib/team/conditions/lines";
import type { ThresholdMove } from "@/lib/team/conditions/move-threshold";
import { tokenise } from "@/lib/team/conditions/tokenise";
import { Chips } from "../../fields/chips-field";
import { TextInput } from "../../fields/text-field";
import { ToggleChip } from "../../fields/toggle-chip";
import { Select } from "../../ui/select";
import { useSpelling } from "./use-spelling";

const VERB_WORDS: Record<Verb, string> = {
  ...OPERATOR_WORDS,
  yes: "yes",
  no: "no",
  in: "is one of",
  "not yes": "no, or not known",
  contains: "includes",
  "not contains": "does not include",
  unknown: "is not known yet",
  known: "is known",
};
const OF_NUMBERS = [">", ">=", "<", "<=", "==", "!="] as const;
const OF_CHOICES = ["==", "!=", "in"] as const;
const OF_LISTS = ["contains", "not contains"] as const;

function isNumeric({ type }: Field): boolean {
  return type === "number" || type === "integer";
}

function verbsFor(field: Field): readonly [Verb, ...Verb[]] {
  if (field.type === "boolean" || typeof field.values?.[0] === "boolean")
    return ["yes", "no", "not yes"];
  if (isNumeric(field)) return OF_NUMBERS;
  if (field.values) return OF_CHOICES;
  if (field.type === "array") return OF_LISTS;
  if (field.type === "string") return [...OF_CHOICES, ...OF_LISTS];
  return [...OF_CHOICES, ...OF_NUMBERS, ...OF_LISTS, "yes", "no"];
}

export function blankTest(path: string, field: Field): TestLine {
  return { type: "test", path, verb: verbsFor(field)[0], values: field.values?.slice(0, 1) ?? [] };
}

interface Props {
  test: TestLine;
  field: Field;
  label: string;
  onChange: (test: TestLine) => void;
  onMoved: (move: ThresholdMove) => void;
}

/** What is asked of a field, with only the comparisons and values that suit it. */
export function TestFields(props: Props): ReactNode {
  const { test, field, label, onChange } = props;
  const verbs = [...new Set<Verb>([...verbsFor(field), "unknown", "known", test.verb])];
  return (
    <>
      <Select
        aria-label={`${label}: comparison`}
        className="shrink-0"
        options={verbs.map((value) => ({ value, label: VERB_WORDS[value] }))}
        value={test.verb}
        onChange={(verb) => onChange({ ...test, verb })}
      />
      {takesValue(test.verb) && <ValueField {...props} label={`${label}: value`} />}
    </>
  );
}

function ValueField(props: Props): ReactNode {
  const { test, field, label, onChange } = props;
  const { verb, values } = test;
  const set = (next: Literal[]) => onChange({ ...test, values: next });
  const isList = verb === "in";
  const listed = field.values ?? (field.type === "boolean" ? [true, false] : null);
  if (!listed && !isList) return <TypedValue {...props} />;
  if (!listed) {
    const read = (word: string) =>
      values.find((value) => String(value) === word) ?? readValue(word, field);
    return (
      <Chips
        aria-label={label}
        value={values.map(String)}
        onChange={(words) => set(words.flatMap(read))}
      />
    );
  }
  const choices = [...new Set([...listed, ...values])];
  if (isList) {
    return (
      <fieldset aria-label={label} className="flex basis-full flex-wrap gap-1.5">
        {choices.map((choice) => (
          <ToggleChip
            key={JSON.stringify(choice)}
            checked={values.includes(choice)}
            onChange={(on) => set(choices.filter((c) => (c === choice ? on : values.includes(c))))}
          >
            {valueInWords(choice)}
          </ToggleChip>
        ))}
      </fieldset>
    );
  }
  const options = choices.map((choice) => ({
    value: JSON.stringify(choice),
    label: valueInWords(choice),
  }));
  return (
    <Select
      aria-label={label}
      className="min-w-0 flex-1 basis-32"
      options={values.length > 0 ? options : [{ value: "", label: "Choose one" }, ...options]}
      value={JSON.stringify(values[0]) ?? ""}
      onChange={(chosen) => set(choices.filter((choice) => JSON.stringify(choice) === chosen))}
    />
  );
}

function TypedValue({ test, field, label, onChange, onMoved }: Props): ReactNode {
  const [text, setText] = useSpelling(
    { value: test.values, onChange: (values) => onChange({ ...test, values }) },
    ([value]) => String(value ?? ""),
    (typed) => readValue(typed, field),
  );
  const atFocus = useRef<Literal | undefined>(undefined);
  function type(typed: string): void {
    setText(typed);
    const [from, to] = [atFocus.current, readValue(typed, field)[0]];
    if (typeof from === "number" && typeof to === "number") onMoved({ path: test.path, from, to });
  }
  return (
    <TextInput
      aria-label={label}
      aria-invalid={text !== "" && test.values.length === 0}
      placeholder={isNumeric(field) ? "A number" : undefined}
      className={isNumeric(field) ? "w-20! shrink-0" : "min-w-0 flex-1 basis-20"}
      value={text}
      onFocus={() => {
        atFocus.current = test.values[0];
      }}
      onChange={type}
    />
  );
}

/** A number is read as a formula reads it, so "$1,500" and "2k" will do. Empty when it is no value. */
function readValue(typed: string, field: Field): Literal[] {
  const [token, ...more] = field.type === "string" ? [] : tokenise(typed);
  if (token?.type === "literal" && typeof token.value === "number" && more.length === 0) {
    return [token.value];
  }
  return isNumeric(field) || typed.trim() === "" ? [] : [typed.trim()];
}
