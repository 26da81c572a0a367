import type { ReactNode } from "react";
import { describeFailure } from "@/lib/result";
import { isInStep, type TargetStatus, tallyOf } from "@/lib/ship/drift";
import { plural } from "@/lib/text/plural";
import { LazyPlanDialog } from "../ship/lazy-plan-dialog";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel, PanelNote } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { useUrlChoice } from "../ui/use-url-choice";
import { FileRow } from "./file-row";
import { PullOutcome } from "./pull-outcome";
import { useSync } from "./use-sync";

/** With more files than this, those in step are listed only on request. */
const FEW = 12;

interface Props {
  title: string;
  status: TargetStatus;
  /** The one design that the status is of. */
  slug?: string;
  aside?: ReactNode;
  onImport?: (jobId: string) => void;
}

export function TargetDrift({ title, status, slug, aside, onImport }: Props): ReactNode {
  const { target, files, error } = status;
  const sync = useSync(status, slug, onImport);
  const [listed, list] = useUrlChoice("files", ["drifted", "all"]);
  const drifted = files.filter((file) => !isInStep(file));
  const inStep = files.filter(isInStep);
  const wouldAlsoWrite = sync.canWrite || drifted.some(({ state }) => state === "changed_in_both");
  const isMany = files.length > FEW && inStep.length > 0;
  const shown = isMany && listed === "drifted" ? drifted : [...drifted, ...inStep];

  return (
    <Panel title={title} aside={aside}>
      <div className="flex flex-col gap-2.5 px-3.5 py-2.5 empty:hidden">
        {error && (
          <Callout tone="bad">
            <Sentence text={describeFailure(error)} />
          </Callout>
        )}
        {files.length > 0 && (
          <div className="flex min-h-8 flex-wrap items-center gap-2">
            <p role="status" className="flex-1 basis-full sm:basis-56">
              {tallyOf(status)}
            </p>
            {sync.canPull && wouldAlsoWrite && (
              <Button disabled={sync.isBusy} onClick={() => sync.pull()}>
                Pull only
              </Button>
            )}
            {(sync.canPull || sync.canWrite) && (
              <Button tone="primary" busy={sync.isBusy} onClick={sync.bringInStep}>
                Bring in step
              </Button>
            )}
          </div>
        )}
        <PullOutcome pulled={sync.pulled} target={target} />
      </div>
      {files.length === 0 && !error && (
        <PanelNote>No agent or team is here yet. One that appears is shown as new.</PanelNote>
      )}
      <ul className="divide-y border-t empty:hidden">
        {shown.map((file) => (
          <FileRow
            key={`${file.design?.slug} ${file.path}`}
            file={file}
            status={status}
            sync={sync}
            namesDesign={!slug}
          />
        ))}
      </ul>
      {isMany && (
        <div className="border-t px-1.5 py-1.5">
          <Button
            tone="quiet"
            size="small"
            onClick={() => list(listed === "all" ? "drifted" : "all")}
          >
            {listed === "all" ? "Hide" : "Show"} the {plural(inStep.length, "file")} in step
          </Button>
        </div>
      )}
      {sync.request && (
        <LazyPlanDialog target={target} request={sync.request} onClose={() => sync.show(null)} />
      )}
    </Panel>
  );
}
