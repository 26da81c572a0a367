import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { designPath } from "@/lib/design/design-kind";
import { useOpenDesign } from "../editor/draft-provider";
import { useSavedAction } from "../editor/use-saved-action";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { changeSlugAction } from "./actions";

export function AddressDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const { kind, slug } = useOpenDesign().design;
  const [to, setTo] = useState(slug);
  const change = useSavedAction(changeSlugAction, {
    inlineError: true,
    onDone(moved) {
      onClose();
      router.replace(designPath({ kind, slug: moved.slug }));
    },
  });
  return (
    <Dialog
      title="Change address"
      description="This is its name in URLs and on the command line. The old one keeps working."
      onClose={onClose}
    >
      <form action={() => change.mutate({ slug, to: to.trim() })} className="flex flex-col gap-4">
        <TextField name="slug" label="Address" value={to} onChange={setTo} />
        {change.error && <Callout tone="bad">{change.error.message}</Callout>}
        <DialogButtons>
          <Button type="submit" tone="primary" busy={change.isPending}>
            Change
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
