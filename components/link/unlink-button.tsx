import { type ReactNode, useState } from "react";
import type { Target } from "@/lib/ship/target";
import { Button } from "../ui/button";
import { Dialog, DialogButtons } from "../ui/dialog";
import { useAction } from "../use-action";
import { unlinkFolderAction } from "./actions";

export function UnlinkButton({ target }: { target: Target }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const unlink = useAction(unlinkFolderAction, { onDone: () => setAsking(false) });
  return (
    <>
      <Button tone="quiet" size="small" onClick={() => setAsking(true)}>
        Unlink
      </Button>
      {isAsking && (
        <Dialog
          title={`Unlink ${target.name}?`}
          description="Its files and their designs stay as they are, and are no longer kept in step."
          onClose={() => setAsking(false)}
        >
          <DialogButtons>
            <Button onClick={() => setAsking(false)}>Cancel</Button>
            <Button
              tone="primary"
              busy={unlink.isPending}
              onClick={() => unlink.mutate({ target: target.name })}
            >
              Unlink
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
