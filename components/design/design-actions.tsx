import {
  Archive,
  ArchiveRestore,
  Copy,
  Download,
  FlaskConical,
  Link2,
  PackagePlus,
  Radio,
  Wrench,
} from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { NextStep } from "@/lib/release/standing";
import { useOpenDesign } from "../editor/draft-provider";
import { useSavedAction } from "../editor/use-saved-action";
import { LazyExportDialog } from "../export/lazy-export-dialog";
import { ShareButton } from "../share/share-button";
import { usePageCommands } from "../shell/page-commands";
import { Button } from "../ui/button";
import { Menu, type MenuItem } from "../ui/menu";
import { BuildDialog } from "../versions/build-dialog";
import { useEvaluate, usePublish } from "../versions/use-release-steps";
import { duplicateAction } from "./actions";
import { AddressDialog } from "./address-dialog";
import { useArchive } from "./use-archive";

/** One primary button for the next step, and the rest in a menu and the command palette. */
export function DesignActions({ next }: { next: NextStep }): ReactNode {
  const router = useRouter();
  const { design, autosave } = useOpenDesign();
  const { slug, latest } = design;
  const version = latest ?? undefined;
  const report = designPath(design, `/versions/${latest}`);
  const onReport = usePathname() === report;
  const [dialog, setDialog] = useState<"build" | "export" | "address" | null>(null);
  const close = () => setDialog(null);
  const evaluate = useEvaluate();
  const publish = usePublish();
  const { archive, unarchive } = useArchive();
  const duplicate = useSavedAction(duplicateAction, {
    onDone: (copy) => router.push(designPath({ ...design, ...copy })),
  });
  const afterSaving = (run: () => void) => () => void autosave.flush().then(run);

  const steps: Record<NextStep, MenuItem> = {
    build: { label: "Build version", icon: PackagePlus, run: () => setDialog("build") },
    evaluate: {
      label: `Evaluate version ${latest}`,
      icon: FlaskConical,
      run: () => evaluate.mutate({ slug, version }),
    },
    mend: onReport
      ? { label: "Mend the draft", icon: Wrench, run: () => router.push(designPath(design)) }
      : { label: "See what failed", icon: Wrench, run: () => router.push(report) },
    publish: {
      label: `Publish version ${latest}`,
      icon: Radio,
      run: () => publish.mutate({ slug, version }),
    },
    export: { label: "Export", icon: Download, run: afterSaving(() => setDialog("export")) },
  };
  const copy = { label: "Duplicate", icon: Copy, run: () => duplicate.mutate({ slug }) };
  const primary = design.archived
    ? { label: "Unarchive", icon: ArchiveRestore, run: () => unarchive([slug]) }
    : steps[next];
  const others = design.archived
    ? [steps.export, copy]
    : [
        steps.export,
        steps.build,
        copy,
        { label: "Change address", icon: Link2, run: () => setDialog("address") },
        { label: "Archive", icon: Archive, run: afterSaving(() => archive([slug])) },
      ].filter((item) => item !== primary);
  usePageCommands([primary, ...others]);

  const busy = evaluate.isPending || publish.isPending;
  return (
    <div className="flex gap-2">
      <ShareButton />
      <Button tone="primary" busy={busy} onClick={primary.run}>
        {!busy && <primary.icon />}
        {primary.label}
      </Button>
      <Menu label="More actions" items={others} />
      {dialog === "build" && <BuildDialog onClose={close} />}
      {dialog === "address" && <AddressDialog onClose={close} />}
      {dialog === "export" && (
        <LazyExportDialog kind={design.kind} slugs={[slug]} design={design} onClose={close} />
      )}
    </div>
  );
}
