import { toast } from "sonner";
import { plural } from "@/lib/text/plural";
import { useAction } from "../use-action";
import { archiveAction, unarchiveAction } from "./actions";

interface Archiving {
  archive: (slugs: string[]) => void;
  unarchive: (slugs: string[]) => void;
  announce: (archived: string[]) => void;
}

function named(slugs: string[]): string {
  return (slugs.length === 1 && slugs[0]) || plural(slugs.length, "agent");
}

/** Archiving asks no question first, because its toast offers to undo it. */
export function useArchive(): Archiving {
  const unarchiving = useAction(unarchiveAction, {
    onDone({ unpublished }, { slugs }) {
      if (unpublished.length === 0) toast.success(`Unarchived ${named(slugs)}.`);
      else
        toast(`${named(unpublished)} came back unpublished: another design is live by that name.`);
    },
  });
  const unarchive = (slugs: string[]) => unarchiving.mutate({ slugs });
  const announce = (archived: string[]) =>
    toast(`Archived ${named(archived)}.`, {
      action: { label: "Undo", onClick: () => unarchive(archived) },
      duration: 12_000,
    });
  const archiving = useAction(archiveAction, { onDone: ({ archived }) => announce(archived) });
  return { archive: (slugs) => archiving.mutate({ slugs }), unarchive, announce };
}
