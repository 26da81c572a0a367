import type { ReactNode } from "react";
import { useOpenDesign } from "../editor/draft-provider";
import { Field } from "../fields/field";
import { Select } from "../ui/select";

interface Props {
  value: number | undefined;
  onChange: (version: number | undefined) => void;
}

export function EditionField({ value, onChange }: Props): ReactNode {
  const { latest, live } = useOpenDesign().design;
  const versions = Array.from({ length: latest ?? 0 }, (_, at) => ({
    value: String(at + 1),
    label: `Version ${at + 1}${at + 1 === live ? ", live" : ""}`,
  }));
  return (
    <Field name="edition" label="Version">
      {(control) => (
        <Select
          {...control}
          options={[{ value: "", label: "The draft" }, ...versions.reverse()]}
          value={String(value ?? "")}
          onChange={(chosen) => onChange(Number(chosen) || undefined)}
        />
      )}
    </Field>
  );
}
