import type { Metadata } from "next";
import type { ReactNode } from "react";

// The headers in next.config.ts say the same, but a reverse proxy may replace those.
export const metadata: Metadata = {
  referrer: "no-referrer",
  robots: { index: false, follow: false, noarchive: true },
};

export default function SharedLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
