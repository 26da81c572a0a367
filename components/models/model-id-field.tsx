import { type ReactNode, useId } from "react";
import type { EndpointInput } from "@/lib/server/model/endpoint-input";
import { plural } from "@/lib/text/plural";
import { Field } from "../fields/field";
import { TextInput } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Select } from "../ui/select";
import { Sentence } from "../ui/sentence";
import type { useOfferedModels } from "./queries";

interface Props {
  endpoint: EndpointInput;
  offered: ReturnType<typeof useOfferedModels>;
  onChange: (modelId: string) => void;
}

export function ModelIdField({ endpoint, offered, onChange }: Props): ReactNode {
  const listId = useId();
  const ids = offered.data ?? [];
  const options = [
    { value: "", label: `Choose from ${plural(ids.length, "model")}…` },
    ...ids.map((id) => ({ value: id, label: id })),
  ];
  return (
    <Field name="model" label="Model" hint="Its id, as the provider spells it">
      {(control) => (
        <>
          <div className="flex gap-2">
            <TextInput
              {...control}
              required
              spellCheck={false}
              list={listId}
              value={endpoint.modelId}
              onChange={onChange}
            />
            <Button busy={offered.isPending} onClick={() => offered.mutate(endpoint)}>
              List models
            </Button>
          </div>
          <datalist id={listId}>
            {ids.map((id) => (
              <option key={id} value={id} />
            ))}
          </datalist>
          {ids.length > 0 && (
            <Select
              aria-label="Models on offer"
              value={ids.includes(endpoint.modelId) ? endpoint.modelId : ""}
              options={options}
              onChange={onChange}
            />
          )}
          {offered.data?.length === 0 && (
            <Callout tone="warn">It has no models yet. Download or load one there first.</Callout>
          )}
          {offered.error && (
            <Callout tone="bad">
              <Sentence text={offered.error.message} />
            </Callout>
          )}
        </>
      )}
    </Field>
  );
}
