import { type ReactNode, useState } from "react";
import { Button } from "../ui/button";
import { Dialog, DialogButtons } from "../ui/dialog";
import { useAction } from "../use-action";
import { removeEmbeddingModelAction } from "./actions";

export function RemoveDownload(): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const remove = useAction(removeEmbeddingModelAction, { onDone: close });
  return (
    <>
      <Button onClick={() => setAsking(true)}>Remove the download</Button>
      {isAsking && (
        <Dialog
          title="Remove the downloaded model?"
          description="Its cached vectors go too. Other studios and the command line on this server share it, and will route by the lexical method without it."
          onClose={close}
        >
          <DialogButtons>
            <Button onClick={close}>Keep it</Button>
            <Button tone="primary" busy={remove.isPending} onClick={() => remove.mutate({})}>
              Remove
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
