import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ENTRY_NOUNS, type EntryKey } from "@/lib/catalog/entry";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { setEntryArchivedAction } from "./actions";
import { usersQuery } from "./queries";
import { Users } from "./user-list";

export function useRestore(): (entry: EntryKey) => void {
  const restoring = useAction(setEntryArchivedAction, {
    onDone: (_, { name }) => toast.success(`Restored ${name}.`),
  });
  return (entry) => restoring.mutate({ ...entry, isArchived: false });
}

interface Props {
  entry: EntryKey;
  onClose: () => void;
}

export function ArchiveDialog({ entry, onClose }: Props): ReactNode {
  const users = useQuery(usersQuery(entry));
  const count = users.data?.length ?? 0;
  const restore = useRestore();
  const archiving = useAction(setEntryArchivedAction, {
    onDone() {
      const action = { label: "Undo", onClick: () => restore(entry) };
      toast(`Archived ${entry.name}.`, { action, duration: 12_000 });
      onClose();
    },
  });
  return (
    <Dialog
      title={`Archive the ${ENTRY_NOUNS[entry.kind]} ${entry.name}`}
      description="It leaves the catalog, and can be restored at any time."
      onClose={onClose}
    >
      {count > 0 && (
        <Callout tone="warn">
          It is used by {plural(count, "design")}. Whatever requires it will have a gap, and cannot
          pass a test until it is restored.
        </Callout>
      )}
      <Users of={entry} />
      <DialogButtons>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          tone="primary"
          busy={archiving.isPending}
          disabled={users.isPending}
          onClick={() => archiving.mutate({ ...entry, isArchived: true })}
        >
          {count > 0 ? "Archive anyway" : "Archive"}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
