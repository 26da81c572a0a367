"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { count } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import { cancelJobAction } from "../job/actions";
import { jobQuery } from "../job/queries";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Meter } from "../ui/meter";
import { Panel } from "../ui/panel";
import { useAction } from "../use-action";
import { startAnalysisAction } from "./actions";

/** Stands in for the clusters of a long history. It starts by itself, unless the last was stopped. */
export function Analysis({ jobId }: { jobId: string | null }): ReactNode {
  const router = useRouter();
  const mayEdit = useMe().may("edit");
  const [started, setStarted] = useState<string | null>(null);
  const id = started ?? jobId;
  const { data: job } = useQuery({ ...jobQuery(id ?? ""), enabled: id !== null });
  const start = useAction(startAnalysisAction, { onDone: (begun) => setStarted(begun.jobId) });
  const cancel = useAction(cancelJobAction);
  const begin = useEffectEvent(() => jobId === null && mayEdit && start.mutate({}));
  useEffect(() => void begin(), []);
  const isDone = job?.status === "done";
  useEffect(() => void (isDone && router.refresh()), [isDone, router]);

  if (start.isPending || (id !== null && !job)) return <p className="text-muted">Starting…</p>;
  if (job?.status !== "running") {
    const again = <Button onClick={() => start.mutate({})}>Analyse the history</Button>;
    const fate = job?.status === "cancelled" ? "The analysis was cancelled." : job?.error;
    return (
      <Callout tone={job?.error ? "warn" : undefined} action={mayEdit && again}>
        {isDone
          ? "The analysis is done. If no result follows, the history or the roster has changed since."
          : (fate ?? "The history has not been analysed against today’s roster.")}
        {!mayEdit && !isDone && " An editor can start it."}
      </Callout>
    );
  }
  const { done, total } = job;
  return (
    <Panel title="Looking for work that no agent takes well">
      <div className="flex flex-col gap-3 p-3.5">
        <Meter label="Progress" value={done} max={Math.max(total, 1)} />
        <div className="flex items-center justify-between gap-3">
          <p>
            {total > 0 && done === total
              ? "Grouping the work."
              : `${count(done)} of ${plural(total, "prompt")} routed.`}{" "}
            <span className="text-muted">This goes on if you close the tab.</span>
          </p>
          {mayEdit && (
            <Button
              size="small"
              busy={cancel.isPending}
              onClick={() => cancel.mutate({ id: job.id })}
            >
              Cancel
            </Button>
          )}
        </div>
      </div>
    </Panel>
  );
}
