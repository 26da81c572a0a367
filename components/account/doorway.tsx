import type { ReactNode } from "react";
import { Logo } from "../shell/logo";

interface Props {
  title: string;
  lead: ReactNode;
  children?: ReactNode;
}

/** The frame of a page that someone sees before they are in. */
export function Doorway({ title, lead, children }: Props): ReactNode {
  return (
    <div className="flex flex-1 flex-col bg-canvas p-4">
      <div className="m-auto flex w-full max-w-sm flex-col gap-5 rounded-xl border bg-surface p-6 shadow-sm">
        <div className="flex flex-col gap-1">
          <Logo className="mb-3 size-8" />
          <h1 className="font-semibold text-lg tracking-tight">{title}</h1>
          <p className="text-muted">{lead}</p>
        </div>
        {children}
      </div>
    </div>
  );
}
