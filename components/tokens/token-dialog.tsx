import { type ReactNode, useState } from "react";
import { SCOPE_MEANINGS, TOKEN_SCOPES, type TokenScope } from "@/lib/api/token-scopes";
import { plural } from "@/lib/text/plural";
import { Field, FieldGroup } from "../fields/field";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { CodeBlock } from "../ui/code-block";
import { CopyField } from "../ui/copy-field";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Select } from "../ui/select";
import { Sentence } from "../ui/sentence";
import { useAction } from "../use-action";
import { createTokenAction } from "./actions";

const LIFETIMES = [
  ...[7, 30, 90, 365].map((days) => ({ value: String(days), label: plural(days, "day") })),
  { value: "", label: "Never" },
];

export function TokenDialog({ root, onClose }: { root: string; onClose: () => void }): ReactNode {
  const [name, setName] = useState("");
  const [scopes, setScopes] = useState<TokenScope[]>(["read"]);
  const [days, setDays] = useState("90");
  const create = useAction(createTokenAction, { inlineError: true });
  return (
    <Dialog
      title="New API token"
      description="It can never do more than you may, and its edits count as yours in a review."
      onClose={onClose}
    >
      {create.data ? (
        <>
          <Field name="secret" label="Token" hint="Shown only now">
            {(control) => <CopyField {...control} text={create.data.secret} isSelected />}
          </Field>
          <CodeBlock
            title="Try it"
            text={`curl -H "Authorization: Bearer ${create.data.secret}" ${root}/designs`}
          />
        </>
      ) : (
        <form
          className="flex flex-col gap-4"
          onSubmit={(event) => {
            event.preventDefault();
            create.mutate({ name, scopes, days: days ? Number(days) : undefined });
          }}
        >
          <TextField
            name="name"
            label="Name"
            hint="What the audit log calls it"
            required
            value={name}
            onChange={setName}
          />
          <ScopesField value={scopes} onChange={setScopes} />
          <Field name="days" label="Expires after">
            {(control) => (
              <Select {...control} value={days} options={LIFETIMES} onChange={setDays} />
            )}
          </Field>
          {create.error && (
            <Callout tone="bad">
              <Sentence text={create.error.message} />
            </Callout>
          )}
          <DialogButtons>
            <Button type="submit" tone="primary" busy={create.isPending}>
              Create token
            </Button>
          </DialogButtons>
        </form>
      )}
    </Dialog>
  );
}

interface ScopesProps {
  value: TokenScope[];
  onChange: (scopes: TokenScope[]) => void;
}

function ScopesField({ value, onChange }: ScopesProps): ReactNode {
  return (
    <FieldGroup name="scopes" label="Scopes">
      {TOKEN_SCOPES.map((scope) => (
        <label key={scope} className="grid grid-cols-[auto_3.5rem_1fr] items-baseline gap-2 py-0.5">
          <input
            type="checkbox"
            className="translate-y-0.5"
            checked={value.includes(scope)}
            disabled={scope === "read"}
            onChange={({ target }) =>
              onChange(target.checked ? [...value, scope] : value.filter((one) => one !== scope))
            }
          />
          <span className="font-medium">{scope}</span>{" "}
          <span className="text-muted text-xs">{SCOPE_MEANINGS[scope]}</span>
        </label>
      ))}
    </FieldGroup>
  );
}
