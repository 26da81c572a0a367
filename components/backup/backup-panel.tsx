"use client";

import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { ok, type Result } from "@/lib/result";
import { useMe } from "../account/me";
import { saveFile } from "../save-file";
import { Button } from "../ui/button";
import { Facts } from "../ui/facts";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { toast } from "../ui/toast";
import { unwrap } from "../use-action";

const TERMS = [
  ["In it", "Every design, version, test, review and setting, with accounts and share links."],
  [
    "Not in it",
    "`sealing.key`, which lies in the data folder and opens stored keys. Without it, you enter those again.",
  ],
  ["On a schedule", "`muster backup FILE` writes the same file while the studio runs."],
  ["To restore", "Run `muster restore FILE`. The studio that it replaces is kept in `backups/`."],
] as const;

async function fetchBackup(): Promise<Result<Blob>> {
  const response = await fetch("/api/backup", { method: "POST" });
  return response.ok ? ok(await response.blob()) : response.json();
}

export function BackupPanel(): ReactNode {
  const { may } = useMe();
  const download = useMutation({
    mutationFn: () => unwrap(fetchBackup()),
    onSuccess: (backup) => saveFile(`muster-${new Date().toISOString().slice(0, 10)}.db`, backup),
    onError: (error) => toast.error(error.message),
  });
  return (
    <Panel title="Backup">
      <div className="flex flex-wrap items-center justify-between gap-3 border-b p-3.5">
        <p className="min-w-0 flex-1 basis-64">
          The whole studio in one file, as it is at this moment. Keep it private.
          {!may("administer") && " Only an owner can download it."}
        </p>
        {may("administer") && (
          <Button tone="primary" busy={download.isPending} onClick={() => download.mutate()}>
            <Download /> Download a backup
          </Button>
        )}
      </div>
      <div className="p-3.5">
        <Facts facts={TERMS.map(([term, text]) => [term, <Sentence key={term} text={text} />])} />
      </div>
    </Panel>
  );
}
