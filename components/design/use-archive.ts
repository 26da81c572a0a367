import { plural } from "@/lib/text/plural";
import { toast } from "../ui/toast";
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

function staying(slugs: string[]): string {
  if (slugs.length === 0) return "";
  return ` ${named(slugs)} ${slugs.length === 1 ? "stays" : "stay"} installed, until uninstalled under Targets.`;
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
  const announce = (archived: string[], stillInstalled: string[] = []) =>
    toast(`Archived ${named(archived)}.${staying(stillInstalled)}`, {
      action: { label: "Undo", onClick: () => unarchive(archived) },
      duration: 12_000,
    });
  const archiving = useAction(archiveAction, {
    onDone: ({ archived, stillInstalled }) => announce(archived, stillInstalled),
  });
  return { archive: (slugs) => archiving.mutate({ slugs }), unarchive, announce };
}
