import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { EmptyState } from "../ui/page";
import { reasonOf } from "./shown-error";

export interface PageErrorProps {
  error: Error & { digest?: string };
}

const UNKNOWN = "Your work is kept. The terminal that runs Muster says what went wrong.";

export function PageError({ error, text }: PageErrorProps & { text?: string }): ReactNode {
  return (
    <div className="m-auto">
      <h1 className="sr-only">Error</h1>
      <EmptyState
        icon={TriangleAlert}
        title="This page could not be shown"
        text={text ?? reasonOf(error) ?? UNKNOWN}
      >
        <Button onClick={() => window.location.reload()}>Try again</Button>
      </EmptyState>
    </div>
  );
}
