import { type ReactNode, useState } from "react";
import { plural } from "@/lib/text/plural";
import { TextField } from "../../fields/text-field";
import { Button } from "../../ui/button";
import { Dialog, DialogButtons } from "../../ui/dialog";
import { toast } from "../../ui/toast";
import { useAction } from "../../use-action";
import { addSkillFolderAction } from "../actions";
import { FailureCallout } from "../failure-callout";

export function FolderDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [folder, setFolder] = useState("");
  const adding = useAction(addSkillFolderAction, {
    inlineError: true,
    onDone({ skills }) {
      toast.success(`Found ${plural(skills, "skill")}.`);
      onClose();
    },
  });
  return (
    <Dialog
      title="Add a skills folder"
      description="Muster reads each folder in it that has a SKILL.md, and writes nothing there."
      onClose={onClose}
    >
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          adding.mutate({ folder });
        }}
      >
        <TextField
          name="folder"
          label="Folder"
          hint="On the machine where Muster runs"
          placeholder="~/.claude/skills"
          required
          value={folder}
          onChange={setFolder}
        />
        <FailureCallout text={adding.error?.message} />
        <DialogButtons>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="primary" busy={adding.isPending}>
            Add
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
