"use client";

import { type ReactNode, useState } from "react";
import type { DesignKind } from "@/lib/design/design-kind";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import { LazyCasesDialog, LazyFixDialog, LazyLabelDialog } from "../bulk/lazy-dialogs";
import { useArchive } from "../design/use-archive";
import { LazyExportDialog } from "../export/lazy-export-dialog";
import { startBulkJobAction } from "../job/actions";
import { useStartJob } from "../job/use-start-job";
import { chosenFragment, MARKETPLACE_PATH } from "../marketplace/marketplace-path";
import { LazyInstallDialog } from "../ship/lazy-install-dialog";
import { Button, ButtonLink } from "../ui/button";
import { Dialog, DialogButtons } from "../ui/dialog";

type Task = "fix" | "label" | "cases" | "publish" | "install" | "export";

interface Props {
  kind: DesignKind;
  slugs: string[];
  /** The rule that the list is filtered by, whose fix is then the one on offer. */
  rule?: string;
  archived: boolean;
  onDone: () => void;
}

export function BulkActions({ kind, slugs, rule, archived, onDone }: Props): ReactNode {
  const { may } = useMe();
  const [dialog, setDialog] = useState<Task | null>(null);
  const { archive, unarchive } = useArchive();
  const job = useStartJob(startBulkJobAction);
  const close = (): void => setDialog(null);
  if (slugs.length === 0) return null;

  return (
    <div className="ml-auto flex flex-wrap justify-end gap-1.5">
      {!archived && may("edit") && (
        <span className="flex gap-1.5 sm:mr-2">
          <Button size="small" onClick={() => setDialog("fix")}>
            Fix…
          </Button>
          {kind === "agent" && (
            <>
              <Button size="small" onClick={() => setDialog("label")}>
                Label…
              </Button>
              <Button size="small" onClick={() => setDialog("cases")}>
                Trigger cases…
              </Button>
            </>
          )}
        </span>
      )}
      {!archived && may("publish") && (
        <>
          <Button
            size="small"
            disabled={job.isPending}
            onClick={() => job.mutate({ kind: "evaluate", slugs })}
          >
            Evaluate
          </Button>
          <Button size="small" onClick={() => setDialog("publish")}>
            Publish
          </Button>
          <Button size="small" onClick={() => setDialog("install")}>
            Install…
          </Button>
        </>
      )}
      <Button size="small" onClick={() => setDialog("export")}>
        Export
      </Button>
      {!archived && may("publish") && (
        <ButtonLink size="small" href={MARKETPLACE_PATH + chosenFragment(slugs)}>
          Marketplace
        </ButtonLink>
      )}
      {may("edit") && (
        <Button
          size="small"
          onClick={() => {
            (archived ? unarchive : archive)(slugs);
            onDone();
          }}
        >
          {archived ? "Unarchive" : "Archive"}
        </Button>
      )}
      {dialog === "fix" && <LazyFixDialog kind={kind} slugs={slugs} rule={rule} onClose={close} />}
      {dialog === "label" && <LazyLabelDialog slugs={slugs} onClose={close} />}
      {dialog === "cases" && <LazyCasesDialog slugs={slugs} onClose={close} />}
      {dialog === "publish" && (
        <Dialog
          title={`Publish ${plural(slugs.length, kind)}?`}
          description="Each one whose latest version passed, with any approvals that the policy requires, goes live. The others are listed with the reason."
          onClose={close}
        >
          <DialogButtons>
            <Button
              tone="primary"
              busy={job.isPending}
              onClick={() => job.mutate({ kind: "publish", slugs })}
            >
              Publish those that passed
            </Button>
          </DialogButtons>
        </Dialog>
      )}
      {dialog === "install" && <LazyInstallDialog slugs={slugs} onClose={close} />}
      {dialog === "export" && <LazyExportDialog kind={kind} slugs={slugs} onClose={close} />}
    </div>
  );
}
