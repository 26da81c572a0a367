import type { ReactNode } from "react";
import type { SecretSummary } from "@/lib/models/secret-input";
import type { TargetInput } from "@/lib/server/target/save-target";
import { TOKEN_VARIABLE } from "@/lib/ship/gateway-address";
import { FieldGroup } from "../fields/field";
import { SecretBox } from "../fields/secret-box";
import { type Option, Select } from "../ui/select";

type Token = TargetInput["token"];
type Source = "keep" | "none" | "value" | "env";

const FRESH: Record<Source, Token> = {
  keep: "keep",
  none: "none",
  value: { value: "" },
  env: { env: TOKEN_VARIABLE },
};

interface Props {
  value: Token;
  /** The stored token, while the address is the one that it was given for. */
  kept: SecretSummary | null;
  isLocal: boolean;
  onChange: (token: Token) => void;
}

export function TokenField({ value, kept, isLocal, onChange }: Props): ReactNode {
  const source = typeof value === "string" ? value : "env" in value ? "env" : "value";
  const options: Option<Source>[] = [
    { value: "none", label: isLocal ? "This machine's own" : "No token" },
    { value: "value", label: "Enter a token" },
    { value: "env", label: "Environment variable" },
  ];
  if (kept) options.unshift({ value: "keep", label: `Keep ${kept.env ?? "the stored token"}` });
  const hints: Partial<Record<Source, string>> = {
    value: "Stored encrypted, and never shown again",
    env: "Read where Muster runs",
    none: isLocal ? `From ${TOKEN_VARIABLE}, else openclaw.json` : undefined,
  };
  return (
    <FieldGroup name="token" label="Token" hint={hints[source]}>
      <Select
        aria-label="Where the token comes from"
        value={source}
        options={options}
        onChange={(next) => onChange(FRESH[next])}
      />
      {typeof value === "object" && (
        <SecretBox label="Gateway token" noun="token" secret={value} onChange={onChange} />
      )}
    </FieldGroup>
  );
}
