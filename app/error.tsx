"use client";

import type { ReactNode } from "react";
import { PageError, type PageErrorProps } from "@/components/shell/page-error";

/** For when even the studio's frame cannot load, as when its database is locked or damaged. */
export default function StudioError({ error }: PageErrorProps): ReactNode {
  return (
    <main className="m-auto">
      <PageError error={error} />
    </main>
  );
}
