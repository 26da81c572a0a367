import type { ReactNode } from "react";
import { Callout } from "../ui/callout";
import { Sentence } from "../ui/sentence";

export function StatusPending({ error }: { error: Error | null }): ReactNode {
  return error ? (
    <Callout tone="bad">
      <Sentence text={error.message} />
    </Callout>
  ) : (
    <p role="status" className="text-muted">
      Reading the files…
    </p>
  );
}
