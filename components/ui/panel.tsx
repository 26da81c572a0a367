import type { ReactNode } from "react";

interface Props {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, aside, children }: Props): ReactNode {
  return (
    <section aria-label={title} className="min-w-0 overflow-hidden rounded-lg border bg-surface">
      <div className="flex min-h-10 items-center justify-between gap-3 border-b bg-canvas px-3.5">
        <h2 className="wrap-anywhere py-2 font-semibold">{title}</h2>
        <div className="flex shrink-0 items-center gap-2 text-muted text-xs">{aside}</div>
      </div>
      {children}
    </section>
  );
}

export function PanelNote({ children }: { children: ReactNode }): ReactNode {
  return <p className="px-3.5 py-4 text-muted">{children}</p>;
}
