import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export function Page({ children }: { children: ReactNode }): ReactNode {
  return <div className="mx-auto flex w-full max-w-6xl flex-col gap-5 p-4 md:p-8">{children}</div>;
}

/** The body of a tab, in line with the header above it. */
export function TabPage({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex w-full max-w-7xl flex-col gap-5 p-4 lg:p-6">{children}</div>;
}

interface HeaderProps {
  title: string;
  lead?: ReactNode;
  children?: ReactNode;
}

export function PageHeader({ title, lead, children }: HeaderProps): ReactNode {
  return (
    <div className="flex flex-wrap items-start justify-between gap-3">
      <div className="min-w-0">
        <h1 className="font-semibold text-lg tracking-tight">{title}</h1>
        {lead && <p className="max-w-2xl text-muted">{lead}</p>}
      </div>
      {children && <div className="flex gap-2">{children}</div>}
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-1 px-4 py-16 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-lg border bg-canvas text-muted">
        <Icon className="size-5" />
      </span>
      <h2 className="font-semibold text-base">{title}</h2>
      <p className="max-w-md text-muted">{text}</p>
      {children && <div className="mt-4 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}
