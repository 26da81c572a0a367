import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { NOTE_EARLY_INPUT } from "@/components/shell/early-input";
import { Providers } from "@/components/shell/providers";
import { NONCE_HEADER } from "@/lib/server/actor/own-headers";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Muster", template: "%s · Muster" },
  description: "Design, check, version and ship AI agents.",
};

export const dynamic = "force-dynamic";

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const nonce = (await headers()).get(NONCE_HEADER) ?? undefined;
  return (
    <html lang="en" suppressHydrationWarning>
      <body className="flex min-h-dvh flex-col md:h-dvh md:flex-row">
        <script nonce={nonce} suppressHydrationWarning>
          {NOTE_EARLY_INPUT}
        </script>
        <Providers nonce={nonce}>{children}</Providers>
      </body>
    </html>
  );
}
