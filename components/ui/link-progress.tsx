"use client";

import { useLinkStatus } from "next/link";
import type { ReactNode } from "react";

/** Inside a link: a bar across the top of the window while its page is slow to come. */
export function LinkProgress(): ReactNode {
  const { pending } = useLinkStatus();
  return (
    pending && (
      <span className="fixed inset-x-0 top-0 z-50 h-0.5 origin-left animate-creep bg-accent" />
    )
  );
}
