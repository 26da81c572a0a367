import { type ReactNode, useState } from "react";
import { plural } from "@/lib/text/plural";
import { useOpenDesign } from "../editor/draft-provider";
import { useSavedAction } from "../editor/use-saved-action";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { buildAction } from "./actions";

export function BuildDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { slug, latest, errors } = useOpenDesign().design;
  const [note, setNote] = useState("");
  const build = useSavedAction(buildAction, { onDone: onClose });
  return (
    <Dialog
      title={`Build version ${(latest ?? 0) + 1}`}
      description="A version freezes the draft as it is now. It must pass before it can be published."
      onClose={onClose}
    >
      <form action={() => build.mutate({ slug, note })} className="flex flex-col gap-4">
        <TextField
          name="note"
          label="Note"
          hint="Optional."
          placeholder="What changed, and why"
          maxLength={2_000}
          value={note}
          onChange={setNote}
        />
        {errors > 0 && (
          <Callout tone="warn">
            The draft has {plural(errors, "error")}, so it will not pass.
          </Callout>
        )}
        <DialogButtons>
          <Button type="submit" tone="primary" busy={build.isPending}>
            Build
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
