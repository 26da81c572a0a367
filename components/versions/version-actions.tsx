"use client";

import { Download, FlaskConical, GitCompare, Rocket, Share2, Undo2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { VersionRow } from "@/lib/server/version/list-versions";
import { useMe } from "../account/me";
import { useOpenDesign } from "../editor/draft-provider";
import { useSavedAction } from "../editor/use-saved-action";
import { LazyExportDialog } from "../export/lazy-export-dialog";
import { LazyShareDialog } from "../share/lazy-share-dialog";
import { Button } from "../ui/button";
import { Menu } from "../ui/menu";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { restoreAction, rollBackAction } from "./actions";
import { PublishButton } from "./publish-button";
import { useEvaluate } from "./use-release-steps";

export function VersionActions({
  number: version,
  live,
  released,
  verdict,
  approval,
}: VersionRow): ReactNode {
  const router = useRouter();
  const { may } = useMe();
  const { design } = useOpenDesign();
  const target = { slug: design.slug, version };
  const [exporting, setExporting] = useState(false);
  const [sharing, setSharing] = useState(false);
  const evaluate = useEvaluate();
  const rollBack = useAction(rollBackAction, {
    onDone: () => toast.success(`Version ${version} is live again.`),
  });
  const restore = useSavedAction(restoreAction, {
    onDone({ keptAs }) {
      const kept = keptAs ? ` What it held is kept as version ${keptAs}.` : "";
      toast.success(`Restored version ${version} into the draft.${kept}`);
    },
  });

  const isEarlier = version < (design.live ?? 0);
  const canGoLive = !live && !design.archived;
  const reading = [
    {
      label: "Compare with the draft",
      icon: GitCompare,
      run: () => router.push(designPath(design, `/compare?from=${version}&to=draft`)),
    },
    { label: "Export", icon: Download, run: () => setExporting(true) },
  ];
  const writing = [
    {
      label: "Install",
      icon: Rocket,
      run: () => router.push(designPath(design, `/ship?version=${version}`)),
    },
    { label: "Evaluate", icon: FlaskConical, run: () => evaluate.mutate(target) },
    { label: "Restore into the draft", icon: Undo2, run: () => restore.mutate(target) },
    { label: "Share", icon: Share2, run: () => setSharing(true) },
  ];
  return (
    <div className="flex shrink-0 gap-2">
      {canGoLive && released && may("publish") && (
        <Button busy={rollBack.isPending} onClick={() => rollBack.mutate(target)}>
          {isEarlier ? "Roll back to this" : "Make live again"}
        </Button>
      )}
      {canGoLive && !released && verdict === "pass" && (
        <PublishButton design={design} version={version} approval={approval} />
      )}
      <Menu
        label={`Actions for version ${version}`}
        items={design.archived || !may("edit") ? reading : [...writing, ...reading]}
      />
      {sharing && <LazyShareDialog version={version} onClose={() => setSharing(false)} />}
      {exporting && (
        <LazyExportDialog
          kind={design.kind}
          slugs={[design.slug]}
          design={design}
          version={version}
          onClose={() => setExporting(false)}
        />
      )}
    </div>
  );
}
