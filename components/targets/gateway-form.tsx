import { type ReactNode, useState } from "react";
import type { TargetInput } from "@/lib/server/target/save-target";
import { plainTextWarning } from "@/lib/ship/gateway/plain-text-warning";
import {
  isLoopback,
  isSameGateway,
  LOCAL_GATEWAY,
  readGatewayAddress,
} from "@/lib/ship/gateway-address";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { DialogButtons } from "../ui/dialog";
import { Sentence } from "../ui/sentence";
import { useAction } from "../use-action";
import { saveTargetAction } from "./actions";
import type { TargetFormProps } from "./form-props";
import { GatewayCheck, useGatewayCheck } from "./gateway-check";
import { TokenField } from "./token-field";

export function GatewayForm({ saved, submit, onSaved }: TargetFormProps): ReactNode {
  const [id, setId] = useState(saved?.id);
  const [typed, setTyped] = useState(saved?.address ?? LOCAL_GATEWAY);
  const [name, setName] = useState(saved?.name ?? "");
  const [chosen, setToken] = useState<TargetInput["token"]>(saved?.token ? "keep" : "none");
  const check = useGatewayCheck();
  const save = useAction(saveTargetAction, { inlineError: true, onDone: onSaved });
  const saveAndTest = useAction(saveTargetAction, {
    inlineError: true,
    onDone(target) {
      setId(target.id);
      // A new name is a new page, and the test is there too.
      if (saved && saved.name !== target.name) onSaved(target);
      else check.mutate(target.name);
    },
  });
  const error = save.error ?? saveAndTest.error;
  const read = readGatewayAddress(typed);
  const address = read.ok ? read.value : null;
  const kept = saved && address && isSameGateway(saved.address, address) ? saved.token : null;
  const token = chosen === "keep" && !kept ? { value: "" } : chosen;
  const warning = address && plainTextWarning(address);
  const input = { id, name, kind: "gateway", address: typed, token } as const;

  return (
    <form
      className="flex flex-col gap-4"
      onChange={() => {
        for (const step of [save, saveAndTest, check]) step.reset();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(input);
      }}
    >
      <TextField
        name="address"
        label="Address"
        hint={
          saved?.installed ? "Fixed while anything is installed" : "As Muster's server reaches it"
        }
        required
        readOnly={Boolean(saved?.installed)}
        value={typed}
        onChange={setTyped}
      />
      <TokenField
        value={token}
        kept={kept}
        isLocal={address !== null && isLoopback(address)}
        onChange={setToken}
      />
      {warning && (
        <Callout tone="warn">
          <Sentence text={warning} />
        </Callout>
      )}
      <TextField
        name="name"
        label="Name"
        hint="For its page and for --target"
        value={name}
        onChange={setName}
      />
      <GatewayCheck check={check} />
      {error && (
        <Callout tone="bad">
          <Sentence text={error.message} />
        </Callout>
      )}
      <DialogButtons>
        <Button
          busy={saveAndTest.isPending || check.isPending}
          onClick={({ currentTarget }) =>
            currentTarget.form?.reportValidity() && saveAndTest.mutate(input)
          }
        >
          Save and test
        </Button>
        <Button type="submit" tone="primary" busy={save.isPending}>
          {submit}
        </Button>
      </DialogButtons>
    </form>
  );
}
