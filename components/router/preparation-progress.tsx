import type { ReactNode } from "react";
import type { Preparation } from "@/lib/server/routing/preparation";
import { megabytes } from "@/lib/text/megabytes";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import { Button } from "../ui/button";
import { Meter } from "../ui/meter";
import { useAction } from "../use-action";
import { cancelPreparationAction } from "./actions";

type Props = Extract<Preparation, { done: number }>;

export function PreparationProgress({ status, done, total }: Props): ReactNode {
  const { may } = useMe();
  const cancel = useAction(cancelPreparationAction);
  const [label, count] =
    status === "downloading"
      ? ["Downloading the model", `${megabytes(done)} of ${megabytes(total)}`]
      : ["Embedding the roster", `${done} of ${plural(total, "text")}`];
  return (
    <div className="flex items-center gap-4">
      <div className="flex min-w-0 flex-1 flex-col gap-1.5">
        <p>
          <span className="font-semibold">{label}</span>{" "}
          <span className="text-muted tabular-nums">{total > 0 && count}</span>
        </p>
        <Meter label={label} value={done} max={Math.max(total, 1)} />
        <p className="text-muted text-xs">It goes on if you leave this page.</p>
      </div>
      {may("administer") && (
        <Button busy={cancel.isPending} onClick={() => cancel.mutate({})}>
          Cancel
        </Button>
      )}
    </div>
  );
}
