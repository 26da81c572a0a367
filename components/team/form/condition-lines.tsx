import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { ANY_FIELD, type Fields } from "@/lib/team/conditions/fields";
import { conditionInWords, fieldInWords } from "@/lib/team/conditions/in-words";
import type { Line, LineGroup } from "@/lib/team/conditions/lines";
import type { ThresholdMove } from "@/lib/team/conditions/move-threshold";
import { TextInput } from "../../fields/text-field";
import { Button } from "../../ui/button";
import { Select } from "../../ui/select";
import { blankTest, TestFields } from "./test-fields";

const WORDS: Line = { type: "words", text: "" };
const JOINTS = [
  { value: "and", label: "and" },
  { value: "or", label: "or" },
] as const;

interface Props {
  group: LineGroup;
  onChange: (group: LineGroup) => void;
  fields: Fields;
  /** The whole conditions on offer, by their text. A group within another has none. */
  keywords?: Record<string, string>;
  /** Tells its controls from those of another group: "When", or "When, line 2". */
  label: string;
  onMoved: (move: ThresholdMove) => void;
}

/** A condition as lines of choices, which read as a sentence. */
export function ConditionLines({ group, onChange, keywords, label, ...rest }: Props): ReactNode {
  const { joint, lines } = group;
  const change = (next: Line[]) => onChange({ ...group, lines: next });
  const other = joint === "and" ? "or" : "and";
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-1.5">
      {[...lines.entries()].map(([index, line]) => {
        const name = `${label}, line ${index + 1}`;
        const set = (next: Line) => change(lines.with(index, next));
        return (
          <div key={index} className="flex items-start gap-1.5">
            {index === 1 && (
              <Select
                aria-label={`${label}: joined by`}
                className="w-17 shrink-0"
                options={JOINTS}
                value={joint}
                onChange={(chosen) => onChange({ ...group, joint: chosen })}
              />
            )}
            {index > 1 && <span className="w-17 shrink-0 pl-2.5 leading-8">{joint}</span>}
            {line.type === "group" ? (
              <div className="flex min-w-0 flex-1 flex-col border-edge border-l-2 pl-1.5">
                {line.isDenied && <span className="leading-8">It is not so that:</span>}
                <ConditionLines
                  {...rest}
                  group={line}
                  label={name}
                  onChange={(inner) => set(unwrapped(inner))}
                />
              </div>
            ) : (
              <LineFields
                {...rest}
                line={line}
                label={name}
                keywords={lines.length === 1 ? keywords : undefined}
                joins={lines.length > 1 ? other : undefined}
                onChange={set}
              />
            )}
            {(line.type === "group" ? line.isDenied : lines.length > 1) && (
              <button
                type="button"
                aria-label={`Remove ${name}`}
                className="grid h-8 w-6 shrink-0 place-items-center text-muted hover:text-ink"
                onClick={() => change(lines.length > 1 ? lines.toSpliced(index, 1) : [WORDS])}
              >
                <X className="size-3.5" />
              </button>
            )}
          </div>
        );
      })}
      {keywords && lines[0]?.type !== "keyword" && (
        <Button
          size="small"
          tone="quiet"
          className="self-start"
          onClick={() => change([...lines, WORDS])}
        >
          <Plus className="size-3.5" /> Add a line
        </Button>
      )}
    </div>
  );
}

function unwrapped(group: LineGroup): Line {
  const [first, second] = group.lines;
  return first && !second && !group.isDenied ? first : group;
}

interface LineProps extends Pick<Props, "fields" | "label" | "onMoved"> {
  line: Exclude<Line, LineGroup>;
  keywords: Props["keywords"] | undefined;
  /** How a further line would be joined to this one alone. */
  joins: LineGroup["joint"] | undefined;
  onChange: (line: Line) => void;
}

function LineFields({ line, label, fields, keywords, joins, ...on }: LineProps): ReactNode {
  const choices = new Map<string, { label: string; line: Line }>();
  for (const [text, name] of Object.entries(keywords ?? {})) {
    choices.set(`keyword ${text}`, { label: name, line: { type: "keyword", text } });
  }
  for (const [path, field] of fields) {
    choices.set(`test ${path}`, { label: fieldInWords(path), line: blankTest(path, field) });
  }
  choices.set("words", { label: "In your own words…", line: WORDS });
  if (joins) {
    const pair: Line = { type: "group", joint: joins, lines: [line, WORDS] };
    choices.set("group", { label: `This ${joins} something else…`, line: pair });
  }
  const subject = line.type === "test" ? line.path : line.text;
  const chosen = line.type === "words" ? "words" : `${line.type} ${subject}`;
  if (!choices.has(chosen)) {
    const inWords = line.type === "test" ? fieldInWords : conditionInWords;
    choices.set(chosen, { label: inWords(subject), line });
  }
  return (
    <div className="flex min-w-0 flex-1 flex-wrap gap-1.5">
      <Select
        aria-label={label}
        className="min-w-0 flex-1 basis-32"
        options={[...choices].map(([value, choice]) => ({ value, label: choice.label }))}
        value={chosen}
        onChange={(value) => on.onChange(choices.get(value)?.line ?? line)}
      />
      {line.type === "words" && (
        <TextInput
          aria-label={`${label}: words`}
          placeholder="the customer is upset"
          className="min-w-0 flex-2 basis-48"
          value={line.text}
          onChange={(text) => on.onChange({ ...line, text })}
        />
      )}
      {line.type === "test" && (
        <TestFields {...on} test={line} field={fields.get(line.path) ?? ANY_FIELD} label={label} />
      )}
    </div>
  );
}
