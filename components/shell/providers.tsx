"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { ThemeProvider } from "next-themes";
import { type ReactNode, useState } from "react";
import { Toaster } from "sonner";

const TOAST_CLASSES = {
  toast:
    "flex w-full items-center gap-2.5 rounded-lg border border-edge bg-surface px-3.5 py-3 font-sans text-ink text-sm shadow-lg",
  content: "wrap-anywhere min-w-0 flex-1",
  actionButton: "shrink-0 font-semibold text-accent",
  error: "[&_svg]:text-bad",
  success: "[&_svg]:text-good",
};

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // The studio is usually on this machine, which answers with or without a network.
      queries: { networkMode: "always", retry: 1 },
      mutations: { networkMode: "always" },
    },
  });
}

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  return (
    <ThemeProvider attribute="class" disableTransitionOnChange>
      <QueryClientProvider client={queryClient}>
        {children}
        <Toaster duration={6_000} toastOptions={{ unstyled: true, classNames: TOAST_CLASSES }} />
      </QueryClientProvider>
    </ThemeProvider>
  );
}
