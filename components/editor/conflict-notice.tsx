import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { resolveConflictAction } from "./actions";
import { useOpenDesign } from "./draft-provider";
import { useSavedAction } from "./use-saved-action";

const ContentDiff = dynamic(() => import("../diff/content-diff").then((m) => m.ContentDiff), {
  ssr: false,
});

export function ConflictNotice(): ReactNode {
  const { design, conflicts } = useOpenDesign();
  const [comparing, setComparing] = useState(false);
  const resolve = useSavedAction(resolveConflictAction, { onDone: () => setComparing(false) });
  const [conflict] = conflicts;
  if (!conflict) return null;

  const choose = (choice: "kept" | "incoming") =>
    resolve.mutate({ slug: design.slug, id: conflict.id, choice });
  return (
    <>
      <Callout
        tone="warn"
        action={
          <Button size="small" onClick={() => setComparing(true)}>
            Compare and choose
          </Button>
        }
      >
        Two edits changed the same words. The draft has the one that was saved first, and the other
        is kept until you choose.
      </Callout>
      {comparing && (
        <Dialog
          wide
          title="Which text should stay?"
          description="Everything else in the two edits is already merged."
          onClose={() => setComparing(false)}
        >
          <ContentDiff
            before={conflict.kept}
            after={conflict.incoming}
            labels={["Saved first", "Saved second"]}
          />
          <DialogButtons>
            <Button disabled={resolve.isPending} onClick={() => choose("kept")}>
              Keep the first
            </Button>
            <Button disabled={resolve.isPending} onClick={() => choose("incoming")}>
              Use the second
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
