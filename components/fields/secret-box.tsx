import type { ReactNode } from "react";
import type { SecretInput } from "@/lib/models/secret-input";
import { TextInput } from "./text-field";

interface Props {
  label: string;
  noun: string;
  secret: SecretInput;
  onChange: (secret: SecretInput) => void;
}

/** Takes a secret itself, or the name of the variable that holds it. */
export function SecretBox({ label, noun, secret, onChange }: Props): ReactNode {
  return "value" in secret ? (
    <TextInput
      key="value"
      aria-label={label}
      type="password"
      autoComplete="new-password"
      placeholder={`Paste the ${noun}`}
      required
      value={secret.value}
      onChange={(value) => onChange({ value })}
    />
  ) : (
    <TextInput
      key="env"
      aria-label="Name of the variable"
      placeholder="MY_API_KEY"
      spellCheck={false}
      required
      value={secret.env}
      onChange={(env) => onChange({ env })}
    />
  );
}
