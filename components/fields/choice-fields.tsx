import { type ReactNode, useId } from "react";
import { COLORS, DIVISIONS, MODEL_ALIASES } from "@/lib/agent/vocabulary";
import { FORMAT_IDS, FORMAT_LABELS, type FormatId } from "@/lib/formats/format-id";
import { ColorDot } from "../design/color-dot";
import { Select } from "../ui/select";
import { Field, FieldGroup } from "./field";
import { TextField } from "./text-field";
import { ToggleChip } from "./toggle-chip";

interface Choice<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

type Optional = Choice<string | null> & { required?: boolean };

/** The known values, then a file's own if it is none of them, so that the form never hides it. */
function optionsFor(known: readonly string[], { value, required }: Optional): (string | null)[] {
  return [...new Set([...(required ? [] : [null]), ...known, value])];
}

export function ColorField(props: Optional): ReactNode {
  const group = useId();
  return (
    <FieldGroup name="color" label="Colour">
      <div className="flex min-h-8 flex-wrap items-center gap-0.5">
        {optionsFor(COLORS, props).map((color) => (
          <label
            key={color}
            title={color ?? "None"}
            className="relative grid size-6.5 place-items-center rounded-full outline-accent has-checked:inset-ring-[1.5px] has-checked:inset-ring-ink has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={group}
              aria-label={color ?? "No colour"}
              checked={color === props.value}
              onChange={() => props.onChange(color)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <ColorDot color={color} large />
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}

export function DivisionField(props: Optional): ReactNode {
  const options = optionsFor(DIVISIONS, props).map((d) => ({ value: d ?? "", label: d ?? "None" }));
  return (
    <Field name="division" label="Division">
      {(control) => (
        <Select
          {...control}
          options={options}
          value={props.value ?? ""}
          onChange={(division) => props.onChange(division || null)}
        />
      )}
    </Field>
  );
}

export function ModelField({ value, onChange }: Choice<string | null>): ReactNode {
  const listId = useId();
  return (
    <>
      <TextField
        name="model"
        label="Model"
        placeholder="The host chooses"
        list={listId}
        value={value ?? ""}
        onChange={(model) => onChange(model.trim() || null)}
      />
      <datalist id={listId}>
        {MODEL_ALIASES.map((alias) => (
          <option key={alias} value={alias} />
        ))}
      </datalist>
    </>
  );
}

export function TargetsField({ value, onChange }: Choice<FormatId[]>): ReactNode {
  function toggle(format: FormatId, on: boolean): void {
    const next = FORMAT_IDS.filter((id) => (id === format ? on : value.includes(id)));
    if (next.length > 0) onChange(next);
  }
  return (
    <FieldGroup name="targets" label="Meant for" hint="At least one. Only their rules bind it.">
      <div className="flex flex-wrap gap-1.5">
        {FORMAT_IDS.map(
          (id) =>
            (id !== "muster" || value.includes(id)) && (
              <ToggleChip key={id} checked={value.includes(id)} onChange={(on) => toggle(id, on)}>
                {FORMAT_LABELS[id]}
              </ToggleChip>
            ),
        )}
      </div>
    </FieldGroup>
  );
}
