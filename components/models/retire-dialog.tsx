import type { ReactNode } from "react";
import type { RealTestPolicy } from "@/lib/models/real-test-policy";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { useAction } from "../use-action";
import { removeModelAction, setDefaultModelAction } from "./actions";
import type { SavedModel } from "./queries";

const WITHOUT_A_DEFAULT: Record<RealTestPolicy, string> = {
  "with-model": "Publishing stops needing a real-data test until there is one again.",
  always:
    "The policy always requires a real-data test, so publishing will need output recorded on the host.",
  never: "What publishing needs stays the same.",
};

interface Props {
  model: SavedModel;
  policy: RealTestPolicy;
  /** Otherwise it only stops being the default. */
  isRemoval: boolean;
  onClose: () => void;
}

export function RetireDialog({ model, policy, isRemoval, onClose }: Props): ReactNode {
  const retire = useAction(
    (id: string) => (isRemoval ? removeModelAction({ id }) : setDefaultModelAction({ id: null })),
    { inlineError: true, onDone: onClose },
  );
  return (
    <Dialog
      title={isRemoval ? `Remove ${model.modelId}?` : `Stop using ${model.modelId}?`}
      description={`${isRemoval ? "Its settings and any stored key are deleted." : "It stays in the list."} The results of past tests are kept.`}
      onClose={onClose}
    >
      {model.isDefault && (
        <Callout tone="warn">
          The studio will have no default model. {WITHOUT_A_DEFAULT[policy]}
        </Callout>
      )}
      {retire.error && <Callout tone="bad">{retire.error.message}</Callout>}
      <DialogButtons>
        <Button onClick={onClose}>Keep</Button>
        <Button tone="primary" busy={retire.isPending} onClick={() => retire.mutate(model.id)}>
          {isRemoval ? "Remove" : "Stop using it"}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
