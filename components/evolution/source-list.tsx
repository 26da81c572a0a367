import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { HistorySource } from "@/lib/server/history/list-history";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Dialog, DialogButtons } from "../ui/dialog";
import { useAction } from "../use-action";
import { removeHistoryAction } from "./actions";

interface Props {
  sources: readonly HistorySource[];
  mayEdit: boolean;
  onRemoved: () => void;
}

export function SourceList({ sources, mayEdit, onRemoved }: Props): ReactNode {
  const [asked, setAsked] = useState<HistorySource | null>(null);
  const remove = useAction(removeHistoryAction, {
    onDone() {
      setAsked(null);
      onRemoved();
    },
  });
  return (
    <>
      <ul aria-label="Sources" className="flex min-w-0 flex-1 basis-64 flex-wrap gap-2">
        {sources.map((one) => (
          <li
            key={one.source}
            className="flex min-h-8 min-w-0 items-center gap-2 rounded-md border bg-surface px-2.5"
          >
            <span className="truncate font-medium">{one.source}</span>
            <span className="shrink-0 text-muted text-xs">
              {plural(one.entries, "entry", "entries")}
            </span>
            {mayEdit && (
              <button
                type="button"
                aria-label={`Remove ${one.source}`}
                className="-mr-1.5 grid size-6 shrink-0 place-items-center rounded text-muted hover:text-ink"
                onClick={() => setAsked(one)}
              >
                <X className="size-3.5" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {asked && (
        <Dialog
          title={`Remove ${asked.source}?`}
          description={`Its ${plural(asked.entries, "entry", "entries")} will no longer count in signals or be replayed. Uploading it again brings them back.`}
          onClose={() => setAsked(null)}
        >
          <DialogButtons>
            <Button onClick={() => setAsked(null)}>Cancel</Button>
            <Button
              tone="primary"
              busy={remove.isPending}
              onClick={() => remove.mutate({ source: asked.source })}
            >
              Remove
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
