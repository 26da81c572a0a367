import type { ReactNode } from "react";
import type { ServerInput } from "@/lib/catalog/mcp-server";
import { RowsField } from "../../fields/rows-field";
import { TextInput } from "../../fields/text-field";
import { type Option, Select } from "../../ui/select";

export interface SecretRow {
  name: string;
  source: "keep" | "value" | "env";
  text: string;
  /** What is stored under this name now, in words. */
  stored: string | null;
}

const SOURCES: Option<SecretRow["source"]>[] = [
  { value: "value", label: "Enter a value" },
  { value: "env", label: "Environment variable" },
];

export function secretsOf(rows: readonly SecretRow[]): ServerInput["secrets"] {
  return rows
    .filter(({ name, text }) => name + text !== "")
    .map(({ name, source, text }) => ({
      name: name.trim(),
      secret: { keep: null, value: { value: text.trim() }, env: { env: text } }[source],
    }));
}

interface Props {
  isLocal: boolean;
  value: SecretRow[];
  onChange: (rows: SecretRow[]) => void;
}

export function SecretRows({ isLocal, ...rows }: Props): ReactNode {
  return (
    <RowsField
      {...rows}
      name="secrets"
      label={isLocal ? "Variables" : "Headers"}
      hint={`${isLocal ? "It gets these and PATH, and no others. " : ""}Values are stored encrypted, and never shown again.`}
      noun={isLocal ? "variable" : "header"}
      blank={(): SecretRow => ({ name: "", source: "value", text: "", stored: null })}
    >
      {(row, change, label) => (
        <div className="grid gap-1 sm:grid-cols-3">
          <TextInput
            aria-label={`Name of ${label}`}
            placeholder={isLocal ? "API_KEY" : "Authorization"}
            spellCheck={false}
            value={row.name}
            onChange={(name) => change({ ...row, name })}
          />
          <Select
            aria-label={`Source of ${label}`}
            options={
              row.stored ? [{ value: "keep", label: `Keep ${row.stored}` }, ...SOURCES] : SOURCES
            }
            value={row.source}
            onChange={(source) => change({ ...row, source, text: "" })}
          />
          {row.source !== "keep" && (
            <TextInput
              key={row.source}
              aria-label={`Value of ${label}`}
              {...(row.source === "value"
                ? {
                    type: "password",
                    autoComplete: "new-password",
                    placeholder: isLocal ? "" : "Bearer …",
                  }
                : { placeholder: "MY_API_KEY" })}
              value={row.text}
              onChange={(text) => change({ ...row, text })}
            />
          )}
        </div>
      )}
    </RowsField>
  );
}
