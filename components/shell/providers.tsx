"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { ThemeProvider } from "next-themes";
import { type ReactNode, useState } from "react";
import { useDialogsAtHand } from "../ui/dialog";
import { Toasts } from "../ui/toast";
import { PageStart } from "./page-start";

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // The studio is usually on this machine, which answers with or without a network.
      queries: { networkMode: "always", retry: 1 },
      mutations: { networkMode: "always" },
    },
  });
}

interface Props {
  /** Lets the script that sets the theme before the first paint run. */
  nonce?: string;
  children: ReactNode;
}

export function Providers({ nonce, children }: Props): ReactNode {
  const [queryClient] = useState(createQueryClient);
  useDialogsAtHand();
  return (
    <ThemeProvider attribute="class" disableTransitionOnChange nonce={nonce}>
      <QueryClientProvider client={queryClient}>
        {children}
        <Toasts />
        <PageStart />
      </QueryClientProvider>
    </ThemeProvider>
  );
}
