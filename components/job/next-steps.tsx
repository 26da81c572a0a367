import { type ReactNode, useState } from "react";
import { libraryPath } from "@/lib/design/design-kind";
import type { Outcome } from "@/lib/design/job";
import type { JobReport } from "@/lib/server/job/get-job";
import { useMe } from "../account/me";
import { startUndoAction } from "../bulk/actions";
import { LazyCasesDialog } from "../bulk/lazy-dialogs";
import { FINDINGS } from "../shell/places";
import { Button, ButtonLink } from "../ui/button";
import { startBulkJobAction } from "./actions";
import { useStartJob } from "./use-start-job";

/** What can be done with the designs of a job that is over, so that nobody selects them again. */
export function NextSteps({ id, kind, outcomes }: JobReport): ReactNode {
  const { may } = useMe();
  const [isConfirming, setConfirming] = useState(false);
  const next = useStartJob(startBulkJobAction);
  const undo = useStartJob(startUndoAction);
  const slugsOf = (result: Outcome["result"]): string[] =>
    outcomes.filter((outcome) => outcome.result === result).map(({ slug }) => slug);
  const edited = kind === "edit" ? slugsOf("updated") : [];
  const passed = outcomes.filter(({ result }) => result === "passed");
  const ready = passed.filter(({ isLive }) => !isLive).map(({ slug }) => slug);
  const caseless = outcomes.filter(({ lacksCases }) => lacksCases).map(({ slug }) => slug);
  const onlyTeams = outcomes.length > 0 && outcomes.every((outcome) => outcome.kind === "team");

  return (
    <div className="flex flex-wrap gap-2">
      <ButtonLink href={libraryPath(onlyTeams ? "team" : "agent")}>Open the library</ButtonLink>
      {kind === "import" && <ButtonLink href={FINDINGS.href}>See the findings</ButtonLink>}
      {edited.length > 0 && may("edit") && (
        <Button busy={undo.isPending} onClick={() => undo.mutate({ id })}>
          Undo all
        </Button>
      )}
      {caseless.length > 0 && may("edit") && (
        <Button onClick={() => setConfirming(true)}>Confirm cases for {caseless.length}…</Button>
      )}
      {edited.length > 0 && may("publish") && (
        <Button
          tone="primary"
          busy={next.isPending}
          onClick={() => next.mutate({ kind: "evaluate", slugs: edited })}
        >
          Evaluate {edited.length}
        </Button>
      )}
      {ready.length > 0 && may("publish") && (
        <Button
          tone="primary"
          busy={next.isPending}
          onClick={() => next.mutate({ kind: "publish", slugs: ready })}
        >
          Publish the {ready.length} that passed{ready.length < passed.length && " and can go live"}
        </Button>
      )}
      {isConfirming && <LazyCasesDialog slugs={caseless} onClose={() => setConfirming(false)} />}
    </div>
  );
}
