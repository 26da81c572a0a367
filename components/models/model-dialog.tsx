import { type ReactNode, useState } from "react";
import {
  DEFAULT_TIMEOUT_SECONDS,
  LONGEST_TIMEOUT_SECONDS,
  PRESETS,
  PROVIDERS,
  type Provider,
} from "@/lib/models/endpoint";
import type { RealTestPolicy } from "@/lib/models/real-test-policy";
import type { EndpointInput } from "@/lib/server/model/endpoint-input";
import { Field } from "../fields/field";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Select } from "../ui/select";
import { Sentence } from "../ui/sentence";
import { useAction } from "../use-action";
import { saveModelAction } from "./actions";
import { ConnectionResult } from "./connection-result";
import { KeyField } from "./key-field";
import { ModelIdField } from "./model-id-field";
import { type SavedModel, useConnectionTest, useOfferedModels } from "./queries";

const PROVIDER_OPTIONS = PROVIDERS.map((value) => ({ value, label: PRESETS[value].title }));

/** It starts the key afresh, so that one provider's never goes to another. */
function presetOf(provider: Provider): Omit<EndpointInput, "timeoutSeconds"> {
  const { address, keyVariable } = PRESETS[provider];
  return { provider, address, modelId: "", key: keyVariable ? { value: "" } : "none" };
}

function startFrom(saved: SavedModel | null): EndpointInput {
  if (!saved) return { ...presetOf("anthropic"), timeoutSeconds: DEFAULT_TIMEOUT_SECONDS };
  const { id, provider, address, modelId, timeoutSeconds } = saved;
  return { id, provider, address, modelId, timeoutSeconds, key: saved.key ? "keep" : "none" };
}

interface Props {
  saved: SavedModel | null;
  hasDefault: boolean;
  policy: RealTestPolicy;
  onClose: () => void;
}

export function ModelDialog({ saved, hasDefault, policy, onClose }: Props): ReactNode {
  const [endpoint, setEndpoint] = useState(() => startFrom(saved));
  const [isTicked, setTicked] = useState<boolean | null>(null);
  // Derived, because the dialog can open before the page has heard of the default just saved.
  const makeDefault = isTicked ?? (!hasDefault && !saved);
  const save = useAction(saveModelAction, { inlineError: true, onDone: onClose });
  const test = useConnectionTest();
  const offered = useOfferedModels();
  function change(changes: Partial<EndpointInput>): void {
    setEndpoint({ ...endpoint, ...changes });
    test.reset();
    save.reset();
    if ("address" in changes || "key" in changes) offered.reset();
  }
  return (
    <Dialog
      title={saved ? `Edit ${saved.modelId}` : "Add a model"}
      description="A test sends it three short requests, and saves nothing."
      onClose={onClose}
    >
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate({ ...endpoint, makeDefault });
        }}
      >
        <div className="grid grid-cols-[1fr_7.5rem] gap-3">
          <Field name="provider" label="Provider">
            {(control) => (
              <Select
                {...control}
                value={endpoint.provider}
                options={PROVIDER_OPTIONS}
                onChange={(provider) => change(presetOf(provider))}
              />
            )}
          </Field>
          <TextField
            name="timeout"
            label="Time-out"
            hint="seconds"
            title="How long the model may be silent, before its reply or within it"
            type="number"
            required
            min={1}
            max={LONGEST_TIMEOUT_SECONDS}
            value={String(endpoint.timeoutSeconds || "")}
            onChange={(seconds) => change({ timeoutSeconds: Number(seconds) })}
          />
        </div>
        <TextField
          name="address"
          label="Address"
          hint="As Muster's server reaches it"
          placeholder="https://models.example.com/v1"
          required
          value={endpoint.address}
          // Leave to send the key was for the address that was there when it was given.
          onChange={(address) =>
            change({ address, key: endpoint.key === "move" ? "keep" : endpoint.key })
          }
        />
        <KeyField endpoint={endpoint} saved={saved} onChange={(key) => change({ key })} />
        <ModelIdField
          endpoint={endpoint}
          offered={offered}
          onChange={(modelId) => change({ modelId })}
        />
        {!saved?.isDefault && (
          <label className="flex items-start gap-2">
            <input
              type="checkbox"
              className="mt-[3px]"
              checked={makeDefault}
              onChange={({ target }) => setTicked(target.checked)}
            />
            <span>
              Make it the default.{" "}
              {!hasDefault && policy === "with-model" && (
                <span className="text-muted">Publishing will then need a real-data test.</span>
              )}
            </span>
          </label>
        )}
        <ConnectionResult test={test} />
        {save.error && (
          <Callout tone="bad">
            <Sentence text={save.error.message} />
          </Callout>
        )}
        <DialogButtons>
          <Button
            busy={test.isPending}
            onClick={({ currentTarget }) =>
              currentTarget.form?.reportValidity() && test.mutate(endpoint)
            }
          >
            Test
          </Button>
          <Button type="submit" tone="primary" busy={save.isPending}>
            Save
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
