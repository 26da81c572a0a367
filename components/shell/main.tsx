import type { ReactNode } from "react";

export function Main({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="relative flex min-w-0 flex-1 flex-col md:overflow-y-auto">{children}</main>
  );
}
