import type { ReactNode } from "react";
import { useOpenDesign } from "../editor/draft-provider";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { useEvaluate } from "../versions/use-release-steps";

/** Builds and evaluates in one step, while the draft is what there is to judge. */
export function EvaluateDraft({ children }: { children: ReactNode }): ReactNode {
  const { design, autosave } = useOpenDesign();
  const evaluate = useEvaluate();
  if (design.stage === "published") return null;
  const run = () =>
    void autosave.flush().then((isSaved) => isSaved && evaluate.mutate({ slug: design.slug }));
  return (
    <Callout
      action={
        <Button busy={evaluate.isPending} onClick={run}>
          Evaluate the draft
        </Button>
      }
    >
      {children}
    </Callout>
  );
}
