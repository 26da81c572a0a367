import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { askModel } from "@/lib/server/roster/ask-model";
import type { OutputOf } from "../door";
import { callRoute } from "../live/call-route";
import { AgentLink } from "../roster/agent-link";
import { Button } from "../ui/button";
import { Sentence } from "../ui/sentence";
import { unwrap } from "../use-action";

/** The server holds the model to its own time-out. */
const PATIENCE_MS = 20 * 60_000;

/** The model's own choice for one prompt. It costs tokens, so it waits to be asked. */
export function ModelChoice({ prompt, model }: { prompt: string; model: string }): ReactNode {
  const { data, error, isPending, mutate } = useMutation({
    mutationFn: () =>
      unwrap(
        callRoute<OutputOf<typeof askModel>>("/api/roster/ask", "POST", { prompt }, PATIENCE_MS),
      ),
  });
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t px-3.5 py-2">
      <Button size="small" busy={isPending} onClick={() => mutate()}>
        Ask the model
      </Button>
      <p role="status" className="wrap-anywhere flex min-w-0 flex-wrap items-center gap-x-1.5">
        {error ? (
          <span className="text-bad">
            <Sentence text={error.message} />
          </span>
        ) : data ? (
          <>
            <span>{model} hands it to</span>{" "}
            {data.chosen ? <AgentLink {...data.chosen} /> : "nobody"}
          </>
        ) : (
          <span className="text-muted">{model} chooses as a host would.</span>
        )}
      </p>
    </div>
  );
}
