import { useMutationState } from "@tanstack/react-query";
import { useState } from "react";
import { ok } from "@/lib/result";
import { type FileState, isPullable, type Pulled, type TargetStatus } from "@/lib/ship/drift";
import { STUDIO_STATES, writesFor } from "@/lib/ship/drift-write";
import type { ShipRequest } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import { useMe } from "../account/me";
import { useAction } from "../use-action";
import { getStatusAction, pullChangesAction } from "./actions";

export interface Sync {
  canPull: boolean;
  canWrite: boolean;
  isBusy: boolean;
  pulled: Pulled[];
  /** What the plan on screen is for. */
  request: ShipRequest | null;
  show(request: ShipRequest | null): void;
  /** Left without paths, it pulls all that is shown. */
  pull(paths?: string[]): void;
  /** Pulls, and then shows the plan for whatever the studio has to write. */
  bringInStep(): void;
}

/** A linked folder's deletions are pulled first, so a file that is still missing is one to restore. */
function statesToWrite({ kind }: Target): readonly FileState[] {
  const damaged: FileState[] = kind === "gateway" ? ["missing", "changed_on_disk"] : ["missing"];
  return [...STUDIO_STATES, ...damaged];
}

export function useSync(
  status: TargetStatus,
  slug: string | undefined,
  onImport?: (jobId: string) => void,
): Sync {
  const { may } = useMe();
  const { target, files } = status;
  const [request, show] = useState<ShipRequest | null>(null);
  const canPull = may("edit") && files.some((file) => isPullable(file, target));

  const pulling = useAction(
    async ({ paths, writes }: { paths?: string[]; writes: boolean }) => {
      const slugs = slug && !paths ? [slug] : undefined;
      const pull = await pullChangesAction({ target: target.name, slugs, paths });
      if (!pull.ok) return pull;
      const after = writes ? await getStatusAction({ target: target.name, slug }) : null;
      const [now] = after?.ok ? after.value.targets : [];
      return ok({
        ...pull.value,
        next: now ? writesFor(now, statesToWrite(target)).request : null,
      });
    },
    {
      onDone({ jobId, next }) {
        if (jobId) onImport?.(jobId);
        show(next);
      },
    },
  );
  // Once something else has been done, only what a pull could not settle is still news.
  const begun = useMutationState({ select: ({ state }) => state.submittedAt });
  const isLatest = begun.every((at) => at <= pulling.submittedAt);
  const toWrite = may("publish") ? writesFor(status, statesToWrite(target)).request : null;
  return {
    canPull,
    canWrite: toWrite !== null,
    isBusy: pulling.isPending,
    pulled: (pulling.data?.pulled ?? []).filter(({ notes }) => isLatest || notes.length > 0),
    request,
    show,
    pull: (paths) => pulling.mutate({ paths, writes: false }),
    bringInStep: () => (canPull ? pulling.mutate({ writes: may("publish") }) : show(toWrite)),
  };
}
