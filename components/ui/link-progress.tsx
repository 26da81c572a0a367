"use client";

import { useLinkStatus } from "next/link";
import type { ReactNode } from "react";

/** A bar across the top of the window, which appears only once a page is slow to come. */
export function PageProgress(): ReactNode {
  return <span className="fixed inset-x-0 top-0 z-50 h-0.5 origin-left animate-creep bg-accent" />;
}

/** Inside a link: shows that bar while its page is on the way. */
export function LinkProgress(): ReactNode {
  return useLinkStatus().pending && <PageProgress />;
}
