import { type ReactNode, useState } from "react";
import type { Target } from "@/lib/ship/target";
import { AdoptBox } from "../import/adopt-box";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { useAction } from "../use-action";
import { linkFolderAction } from "./actions";

interface Props {
  target: Target;
  onImport: (jobId: string | null) => void;
}

export function LinkOffer({ target, onImport }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const [adopt, setAdopt] = useState(false);
  const link = useAction(linkFolderAction, { onDone: ({ jobId }) => onImport(jobId) });
  return (
    <>
      <Callout action={<Button onClick={() => setAsking(true)}>Link this folder</Button>}>
        If its definitions are kept in git, link the folder to edit them both there and here.
      </Callout>
      {isAsking && (
        <Dialog
          title={`Link ${target.name}`}
          description={target.address}
          onClose={() => setAsking(false)}
        >
          <p>
            Its agents and teams are imported, and each file is kept in step with its draft. No file
            changes until you have seen the plan.
          </p>
          <AdoptBox checked={adopt} onChange={setAdopt} />
          <DialogButtons>
            <Button onClick={() => setAsking(false)}>Cancel</Button>
            <Button
              tone="primary"
              busy={link.isPending}
              onClick={() => link.mutate({ target: target.name, adopt })}
            >
              Link
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
