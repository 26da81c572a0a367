"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/page";

export default function ErrorPage(): ReactNode {
  return (
    <div className="m-auto">
      <h1 className="sr-only">Error</h1>
      <EmptyState
        icon={TriangleAlert}
        title="This page could not be shown"
        text="Your work is kept. The terminal that runs Muster says what went wrong."
      >
        <Button onClick={() => window.location.reload()}>Try again</Button>
      </EmptyState>
    </div>
  );
}
