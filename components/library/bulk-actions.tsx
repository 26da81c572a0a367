"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { DesignKind } from "@/lib/design/design-kind";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import { useArchive } from "../design/use-archive";
import { LazyExportDialog } from "../export/lazy-export-dialog";
import { startBulkJobAction } from "../job/actions";
import { chosenFragment, MARKETPLACE_PATH } from "../marketplace/marketplace-path";
import { LazyInstallDialog } from "../ship/lazy-install-dialog";
import { Button, ButtonLink } from "../ui/button";
import { Dialog, DialogButtons } from "../ui/dialog";
import { useAction } from "../use-action";

interface Props {
  kind: DesignKind;
  slugs: string[];
  archived: boolean;
  onDone: () => void;
}

export function BulkActions({ kind, slugs, archived, onDone }: Props): ReactNode {
  const router = useRouter();
  const { may } = useMe();
  const [dialog, setDialog] = useState<"export" | "publish" | "install" | null>(null);
  const { archive, unarchive } = useArchive();
  const job = useAction(startBulkJobAction, {
    onDone: ({ jobId }) => router.push(`/jobs/${jobId}`),
  });
  if (slugs.length === 0) return null;

  return (
    <div className="ml-auto flex flex-wrap justify-end gap-1.5">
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
      {dialog === "publish" && (
        <Dialog
          title={`Publish ${plural(slugs.length, kind)}?`}
          description="Each one whose latest version passed, with any approvals that the policy requires, goes live. The others are listed with the reason."
          onClose={() => setDialog(null)}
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
      {dialog === "install" && <LazyInstallDialog slugs={slugs} onClose={() => setDialog(null)} />}
      {dialog === "export" && (
        <LazyExportDialog kind={kind} slugs={slugs} onClose={() => setDialog(null)} />
      )}
    </div>
  );
}
