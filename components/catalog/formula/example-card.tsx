import { clsx } from "clsx";
import { Check, X } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import type { ExampleCheck } from "@/lib/catalog/formula/check-formula";
import type { Value } from "@/lib/catalog/formula/value";
import { TextInput } from "../../fields/text-field";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { Panel } from "../../ui/panel";
import { Select } from "../../ui/select";
import { Sentence } from "../../ui/sentence";
import { ProblemNote } from "./problem-note";
import { type Sheet, withCell, withoutExample } from "./sheet";

const NAME = "wrap-anywhere font-mono text-xs/8";
const ITEMS_SHOWN = 30;

interface Props {
  sheet: Sheet;
  at: number;
  check: ExampleCheck;
  onChange: (sheet: Sheet) => void;
}

export function ExampleCard({ sheet, at, check, onChange }: Props): ReactNode {
  const title = `Example ${at + 1}`;
  const hasFailed =
    check.problem !== null || check.outputs.some(({ matches }) => matches === false);
  const aside = (
    <>
      <Badge tint={check.passes ? "good" : hasFailed ? "bad" : "neutral"}>
        {check.passes ? "Passes" : hasFailed ? "Fails" : "Incomplete"}
      </Badge>
      <Button
        size="small"
        tone="quiet"
        aria-label={`Remove example ${at + 1}`}
        onClick={() => onChange(withoutExample(sheet, at))}
      >
        <X className="size-3.5" />
      </Button>
    </>
  );
  return (
    <Panel title={title} aside={aside}>
      <div className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] items-start gap-x-3 gap-y-1 p-3.5">
        <h3 className="col-span-full text-muted text-xs">Given</h3>
        {sheet.inputs.map((row, index) => {
          const value = row.cells[at] ?? "";
          const problem = value.trim() === "" ? null : check.inputs[index];
          const choices = row.type === "boolean" ? ["true", "false"] : row.choices;
          const control = {
            "aria-label": `${row.name || `Input ${index + 1}`}, given`,
            "aria-invalid": Boolean(problem),
            value,
            onChange: (cell: string) =>
              onChange({ ...sheet, inputs: sheet.inputs.with(index, withCell(row, at, cell)) }),
          };
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a name changes as it is typed
            <Fragment key={index}>
              <span className={NAME}>{row.name}</span>
              {row.type === "boolean" || row.type === "choice" ? (
                <Select
                  {...control}
                  options={[...new Set(["", ...choices, value])].map((one) => ({
                    value: one,
                    label: one || "Choose",
                  }))}
                />
              ) : (
                <TextInput {...control} placeholder={row.type === "list" ? "100, 110, 121" : ""} />
              )}
              {problem && (
                <p className="wrap-anywhere col-span-full text-bad text-xs">
                  <Sentence text={problem} />
                </p>
              )}
            </Fragment>
          );
        })}
        <h3 className="col-span-full mt-2 text-muted text-xs">Expected</h3>
        {sheet.outputs.map((row, index) => {
          const { value = null, matches = null } = check.outputs[index] ?? {};
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a name changes as it is typed
            <Fragment key={index}>
              <span className={NAME}>{row.name}</span>
              <div>
                <TextInput
                  aria-label={`${row.name || `Output ${index + 1}`}, expected`}
                  aria-invalid={matches === false}
                  value={row.cells[at] ?? ""}
                  onChange={(cell) =>
                    onChange({
                      ...sheet,
                      outputs: sheet.outputs.with(index, withCell(row, at, cell)),
                    })
                  }
                />
                {value !== null && (
                  <p
                    className={clsx(
                      "wrap-anywhere flex gap-1 py-0.5 text-xs",
                      matches === false ? "text-bad" : "text-muted",
                    )}
                  >
                    {matches && <Check className="mt-0.5 size-3.5 text-good" />}
                    {matches === false ? "But it gives" : "It gives"} {shown(value)}
                  </p>
                )}
                {check.problem?.index === index && (
                  <ProblemNote problem={check.problem} source={row.expression} />
                )}
              </div>
            </Fragment>
          );
        })}
      </div>
    </Panel>
  );
}

function shown(value: Value): string {
  const items = [value].flat();
  const rest = items.length > ITEMS_SHOWN ? ` and ${items.length - ITEMS_SHOWN} more` : "";
  return items.length === 0 ? "an empty list" : items.slice(0, ITEMS_SHOWN).join(", ") + rest;
}
