"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useArchive } from "../design/use-archive";
import { LazyExportDialog } from "../export/lazy-export-dialog";
import { startBulkJobAction } from "../job/actions";
import { Button } from "../ui/button";
import { useAction } from "../use-action";

interface Props {
  slugs: string[];
  archived: boolean;
  onDone: () => void;
}

export function BulkActions({ slugs, archived, onDone }: Props): ReactNode {
  const router = useRouter();
  const [exporting, setExporting] = useState(false);
  const { archive, unarchive } = useArchive();
  const job = useAction(startBulkJobAction, {
    onDone: ({ jobId }) => router.push(`/jobs/${jobId}`),
  });
  if (slugs.length === 0) return null;

  return (
    <div className="ml-auto flex gap-1.5">
      {!archived &&
        (["evaluate", "publish"] as const).map((kind) => (
          <Button
            key={kind}
            size="small"
            disabled={job.isPending}
            onClick={() => job.mutate({ kind, slugs })}
          >
            {kind === "evaluate" ? "Evaluate" : "Publish"}
          </Button>
        ))}
      <Button size="small" onClick={() => setExporting(true)}>
        Export
      </Button>
      <Button
        size="small"
        onClick={() => {
          (archived ? unarchive : archive)(slugs);
          onDone();
        }}
      >
        {archived ? "Unarchive" : "Archive"}
      </Button>
      {exporting && <LazyExportDialog slugs={slugs} onClose={() => setExporting(false)} />}
    </div>
  );
}
