"use client";

import { Unlink } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Logo } from "../../shell/logo";
import { EmptyState } from "../../ui/page";

/** The same for a link that was revoked, has expired or never was. */
export function DeadLink({ hasUnsaved }: { hasUnsaved?: boolean }): ReactNode {
  // A page that was open when its link ended still has the design's name on its tab.
  useEffect(() => {
    document.title = "Muster";
  }, []);
  return (
    <main className="flex flex-1 flex-col items-center justify-center bg-canvas p-4">
      <h1 className="flex items-center gap-2 font-semibold text-base tracking-tight">
        <Logo className="size-5" /> Muster
      </h1>
      <EmptyState
        icon={Unlink}
        title="This link does not open anything"
        text="It may have expired or been revoked, or a part of it may be missing. Ask whoever shared it for a new one."
      >
        {hasUnsaved && (
          <p className="max-w-md">
            Your last edits are kept in this browser, and are saved if you get a new link to edit.
          </p>
        )}
      </EmptyState>
    </main>
  );
}
