"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/page";

export default function SharedError(): ReactNode {
  return (
    <main className="m-auto">
      <h1 className="sr-only">Error</h1>
      <EmptyState
        icon={TriangleAlert}
        title="This page could not be shown"
        text="If it happens again, tell whoever shared the link."
      >
        <Button onClick={() => window.location.reload()}>Try again</Button>
      </EmptyState>
    </main>
  );
}
