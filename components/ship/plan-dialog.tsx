"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import type { Plan, ShipRequest } from "@/lib/ship/plan";
import { changesNothing, narrowRequest, widenedSlugs } from "@/lib/ship/plan-summary";
import type { Target } from "@/lib/ship/target";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Sentence } from "../ui/sentence";
import { useAction } from "../use-action";
import { applyInstallAction } from "./actions";
import { Consents } from "./consents";
import { NoHostNotice } from "./no-host-notice";
import { PlanDetail } from "./plan-detail";
import { PlanOutcome } from "./plan-outcome";
import { PlanSummary } from "./plan-summary";
import { deedOf, subjectOf } from "./plan-words";
import { planQuery } from "./queries";
import { Refusals } from "./refusals";

interface Props {
  target: Pick<Target, "name">;
  request: ShipRequest;
  /** Where there are more targets to go through. */
  next?: { label: string; run: () => void };
  onDone?: (plan: Plan) => void;
  onClose: () => void;
}

/** Shows what a request would do, asks for its consents, and carries out exactly that. */
export function PlanDialog({ target, request: asked, next, onDone, onClose }: Props): ReactNode {
  const [request, setRequest] = useState(asked);
  const [agreed, setAgreed] = useState({ fingerprint: "", ids: [] as string[] });
  const [done, setDone] = useState<Plan | null>(null);
  const apply = useAction(applyInstallAction, {
    inlineError: true,
    onDone(carriedOut) {
      // At once, or the reading that follows every action would plan it all again.
      flushSync(() => setDone(carriedOut));
      onDone?.(carriedOut);
    },
  });
  // Every action has the page's queries read again, so a failed one ends with a fresh plan.
  const planning = useQuery({ ...planQuery(target.name, request), enabled: done === null });
  const plan = done ?? (planning.error ? undefined : planning.data);
  const deed = deedOf(request, plan);
  // What was agreed to for one plan is asked again for another.
  const consents = agreed.fingerprint === plan?.fingerprint ? agreed.ids : [];
  const isStale = plan && apply.error && apply.variables.fingerprint !== plan.fingerprint;
  const isBusy = apply.isPending && done === null;
  const hold = plan && holdOf(plan, consents);
  const isIdle = plan && !hold && changesNothing(plan);
  const error = planning.error ?? (isStale ? null : apply.error);

  const widened = plan ? widenedSlugs(plan) : [];

  function leaveOut(slugs: string[]): void {
    apply.reset();
    setRequest(narrowRequest(request, (slug) => !slugs.includes(slug)));
  }

  return (
    <Dialog
      wide
      title={`${done ? deed.done : deed.verb} ${subjectOf(request)} ${deed.place} ${target.name}`}
      description={plan?.target.address ?? "Nothing is written until you have seen the plan."}
      onClose={() => isBusy || onClose()}
    >
      {done && <PlanOutcome plan={done} />}
      {plan && !done && (
        <>
          <PlanSummary plan={plan} />
          <NoHostNotice plan={plan} />
          <Refusals designs={plan.designs} onLeaveOut={leaveOut} />
          <Consents
            consents={plan.consents}
            agreed={consents}
            onChange={(ids) => setAgreed({ fingerprint: plan.fingerprint, ids })}
            leaveOut={
              widened.length < plan.designs.length && (
                <Button size="small" className="self-end" onClick={() => leaveOut(widened)}>
                  Leave out {plural(widened.length, "design")} instead
                </Button>
              )
            }
          />
          <PlanDetail plan={plan} request={request} />
        </>
      )}
      <div className="-bottom-5 -mx-5 -mb-5 sticky flex flex-col gap-3 rounded-b-xl border-t bg-surface px-5 py-3">
        {error && (
          <Callout tone="bad">
            <Sentence text={error.message} />
          </Callout>
        )}
        <div className="flex flex-wrap items-center justify-end gap-x-3 gap-y-2">
          <p role="status" className="min-w-0 flex-1 basis-48 text-muted">
            {isStale && <strong className="font-medium text-warn">{STALE} </strong>}
            {isBusy
              ? BUSY[plan?.target.kind === "gateway" ? "gateway" : "folder"]
              : planning.isFetching
                ? "Planning…"
                : !done && hold}
          </p>
          <DialogButtons>
            <Button tone={done && !next ? "primary" : "plain"} disabled={isBusy} onClick={onClose}>
              {done || isIdle ? "Done" : "Cancel"}
            </Button>
            {next && (
              <Button tone={done ? "primary" : "plain"} disabled={isBusy} onClick={next.run}>
                {next.label}
              </Button>
            )}
            {planning.error && (
              <Button tone="primary" busy={planning.isFetching} onClick={() => planning.refetch()}>
                Try again
              </Button>
            )}
            {plan && !done && !isIdle && (
              <Button
                tone="primary"
                busy={isBusy}
                disabled={hold !== null}
                onClick={() =>
                  apply.mutate({
                    target: target.name,
                    request,
                    consents,
                    fingerprint: plan.fingerprint,
                  })
                }
              >
                {deed.verb}
              </Button>
            )}
          </DialogButtons>
        </div>
      </div>
    </Dialog>
  );
}

const BUSY = {
  folder: "Writing, then reading back…",
  gateway:
    "Waiting for the gateway, which can take a minute or two. It goes on if you close this tab.",
};

const STALE = "Something changed since the plan was made. This is the plan as it is now.";

/** Why the plan cannot be carried out yet. */
function holdOf({ designs, consents }: Plan, agreed: readonly string[]): string | null {
  if (designs.some(({ refused }) => refused))
    return "Nothing is written while any of it is refused.";
  return consents.every(({ id }) => agreed.includes(id)) ? null : "It waits for your agreement.";
}
