import type { ReactNode } from "react";

/** Stays in view under a long list in a dialog. */
export function ReviewFooter({ note, children }: { note: string; children: ReactNode }): ReactNode {
  return (
    <div className="-bottom-5 -mx-5 -mb-5 sticky flex flex-wrap items-center justify-end gap-2 rounded-b-xl border-t bg-surface px-5 py-3">
      <p aria-live="polite" className="min-w-0 flex-1 basis-56 text-muted text-xs">
        {note}
      </p>
      {children}
    </div>
  );
}
