import { type ReactNode, useState } from "react";
import { TextField } from "../../fields/text-field";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { useAction } from "../../use-action";
import { joinAction } from "./actions";

export function NameForm(): ReactNode {
  const [name, setName] = useState("");
  const join = useAction(joinAction, { inlineError: true });
  return (
    <form
      action={() => join.mutate({ name })}
      className="flex w-80 max-w-full flex-col gap-2 text-left"
    >
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField
          name="guest-name"
          label="Your name"
          autoComplete="name"
          required
          value={name}
          onChange={setName}
        />
        <Button type="submit" tone="primary" busy={join.isPending || join.isSuccess}>
          Continue
        </Button>
      </div>
      {join.error && <Callout tone="bad">{join.error.message}</Callout>}
    </form>
  );
}
