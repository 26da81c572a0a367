import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

export function Waiting({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-2 px-3.5 py-10 text-muted">
      <LoaderCircle className="animate-spin" />
      {children}
    </p>
  );
}
