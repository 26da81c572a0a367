import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Providers } from "@/components/shell/providers";
import { Sidebar } from "@/components/shell/sidebar";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Muster", template: "%s · Muster" },
  description: "Design, check, version and ship AI agents.",
};

export const dynamic = "force-dynamic";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <body className="flex min-h-dvh flex-col md:h-dvh md:flex-row">
        <Providers>
          <Sidebar />
          <main className="relative flex min-w-0 flex-1 flex-col md:overflow-y-auto">
            {children}
          </main>
        </Providers>
      </body>
    </html>
  );
}
