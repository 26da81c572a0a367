import { type ReactNode, useState } from "react";
import { TextField } from "../../fields/text-field";
import { Button } from "../../ui/button";
import { Dialog, DialogButtons } from "../../ui/dialog";
import { toast } from "../../ui/toast";
import { useAction } from "../../use-action";
import { allowSkillSourceAction } from "../actions";
import { FailureCallout } from "../failure-callout";

export function OriginDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [source, setSource] = useState("");
  const allowing = useAction(allowSkillSourceAction, {
    inlineError: true,
    onDone({ name }) {
      toast.success(`Designs may now take skills from ${name}.`);
      onClose();
    },
  });
  return (
    <Dialog
      title="Allow a skill source"
      description="Editors can then install and download any skill under it, which Muster reads with this machine's Git credentials. Public GitHub repositories and the hub need no leave."
      onClose={onClose}
    >
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          allowing.mutate({ source });
        }}
      >
        <TextField
          name="source"
          label="Folder or Git address"
          hint="Or the start of one"
          placeholder="https://git.example.com/team"
          required
          value={source}
          onChange={setSource}
        />
        <FailureCallout text={allowing.error?.message} />
        <DialogButtons>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="primary" busy={allowing.isPending}>
            Allow
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
