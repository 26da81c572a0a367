import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { addClauseAction, undoClauseAction } from "./actions";
import type { Clause } from "./queries";

interface Clauses {
  add: (clause: Clause) => void;
  undo: (clause: Clause) => void;
  isBusy: boolean;
}

/** Adding asks no question first, because it only changes a draft and can be undone. */
export function useClause(onAdded: () => void): Clauses {
  const undoing = useAction(undoClauseAction, {
    onDone: (_, { agent }) => toast.success(`Took the clause out of the draft of ${agent}.`),
  });
  const adding = useAction(addClauseAction, {
    onDone(_, { agent }) {
      toast.success(`Added the clause to the draft of ${agent}.`);
      onAdded();
    },
  });
  return {
    add: adding.mutate,
    undo: undoing.mutate,
    isBusy: adding.isPending || undoing.isPending,
  };
}
