import type { ReactNode } from "react";
import { PRESETS } from "@/lib/models/endpoint";
import { isExposed, readAddress } from "@/lib/models/read-address";
import type { EndpointInput } from "@/lib/server/model/endpoint-input";
import { FieldGroup } from "../fields/field";
import { SecretBox } from "../fields/secret-box";
import { Callout } from "../ui/callout";
import { type Option, Select } from "../ui/select";
import type { SavedModel } from "./queries";

type Key = EndpointInput["key"];
type Source = "keep" | "value" | "env" | "none";

const HINTS: Partial<Record<Source, string>> = {
  value: "Stored encrypted, and never shown again",
  env: "Read from the server's environment",
};

const SOURCES: Option<Source>[] = [
  { value: "value", label: "Enter a key" },
  { value: "env", label: "Environment variable" },
  { value: "none", label: "No key" },
];

function sourceOf(key: Key): Source {
  if (typeof key === "object") return "env" in key ? "env" : "value";
  return key === "none" ? "none" : "keep";
}

interface Props {
  endpoint: EndpointInput;
  saved: SavedModel | null;
  onChange: (key: Key) => void;
}

export function KeyField({
  endpoint: { key, provider, address: typed },
  saved,
  onChange,
}: Props): ReactNode {
  const source = sourceOf(key);
  const read = readAddress(typed);
  const address = read.ok ? read.value : null;
  const kept: Option<Source>[] = saved?.key
    ? [{ value: "keep", label: `Keep ${saved.key.env ?? "the stored key"}` }]
    : [];
  const fresh: Record<Source, Key> = {
    keep: "keep",
    none: "none",
    value: { value: "" },
    env: { env: PRESETS[provider].keyVariable ?? "" },
  };
  return (
    <FieldGroup name="key" label="Key" hint={HINTS[source]}>
      <Select
        aria-label="Where the key comes from"
        value={source}
        options={[...kept, ...SOURCES]}
        onChange={(next) => onChange(fresh[next])}
      />
      {typeof key === "object" && (
        <SecretBox label="API key" noun="key" secret={key} onChange={onChange} />
      )}
      {source === "keep" && address && address !== saved?.address && (
        <label className="flex items-start gap-2 rounded-md border border-warn/30 bg-warn/5 px-3 py-2">
          <input
            type="checkbox"
            className="mt-[3px]"
            required
            checked={key === "move"}
            onChange={({ target }) => onChange(target.checked ? "move" : "keep")}
          />
          <span className="wrap-anywhere min-w-0">
            Send this key to {address}.{" "}
            <span className="text-muted">It was given for {saved?.address}.</span>
          </span>
        </label>
      )}
      {source !== "none" && address && isExposed(address) && (
        <Callout tone="warn">
          This address is not encrypted, so the network between can read the key.
        </Callout>
      )}
    </FieldGroup>
  );
}
