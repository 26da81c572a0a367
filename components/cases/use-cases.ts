import { useCallback, useMemo, useState } from "react";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { type Needs, needsOf } from "@/lib/behaviour/needs";
import { withCases } from "@/lib/behaviour/with-cases";
import { editRuns } from "@/lib/design/edit-runs";
import type { Content } from "@/lib/formats/content";
import { useDraft } from "../editor/draft-provider";
import { useEditDraft } from "../editor/use-edit-content";

export type EditCases = (change: (cases: BehaviourCase[]) => BehaviourCase[]) => void;

/** The open draft's behaviour cases, whichever kind of design it is. */
export function useCases(): Needs & { edit: EditCases } {
  const content = useDraft("content");
  const editDraft = useEditDraft();
  const [inRun] = useState(editRuns<Content>);
  const edit: EditCases = useCallback(
    (change) =>
      editDraft((before) => {
        const next = change(needsOf(before).cases);
        return inRun(before, "behaviourCases", (start) => withCases(start, next));
      }),
    [editDraft, inRun],
  );
  return useMemo(() => ({ ...needsOf(content), edit }), [content, edit]);
}
