import {
  Archive,
  ArchiveRestore,
  ArrowUpCircle,
  Copy,
  Download,
  FileText,
  FlaskConical,
  Link2,
  PackagePlus,
  Radio,
  Rocket,
  Wrench,
} from "lucide-react";
import dynamic from "next/dynamic";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { testPath } from "@/lib/behaviour/results/test-path";
import { designPath } from "@/lib/design/design-kind";
import type { NextStep } from "@/lib/release/standing";
import { holdOf } from "@/lib/review/tally";
import type { Placement } from "@/lib/ship/placement";
import { plural } from "@/lib/text/plural";
import { useOpenDesign } from "../editor/draft-provider";
import { useSavedAction } from "../editor/use-saved-action";
import { LazyExportDialog } from "../export/lazy-export-dialog";
import { useReviewSteps } from "../review/use-review-steps";
import { ShareButton } from "../share/share-button";
import { LazyInstallDialog } from "../ship/lazy-install-dialog";
import { LazyUpgradeDialog } from "../ship/lazy-upgrade-dialog";
import { useEvaluate, usePublish } from "../versions/use-release-steps";
import { duplicateAction } from "./actions";
import { type Step, StepButtons } from "./step-buttons";
import { useArchive } from "./use-archive";

const AddressDialog = dynamic(() => import("./address-dialog").then((m) => m.AddressDialog), {
  ssr: false,
});
const BuildDialog = dynamic(() => import("../versions/build-dialog").then((m) => m.BuildDialog), {
  ssr: false,
});
const RequestDialog = dynamic(
  () => import("../review/request-dialog").then((m) => m.RequestDialog),
  { ssr: false },
);

interface Props {
  next: NextStep;
  placements: readonly Placement[];
}

type DialogName = "build" | "export" | "address" | "review" | "install" | "upgrade";

/** Someone who may not take the next step is led to the review, or else to the export. */
export function DesignActions({ next, placements }: Props): ReactNode {
  const router = useRouter();
  const { design, autosave } = useOpenDesign();
  const { slug, latest, test } = design;
  const version = latest ?? undefined;
  const report = designPath(design, `/versions/${latest}`);
  const onReport = [report, designPath(design, "/tests")].includes(usePathname());
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const close = () => setDialog(null);
  const evaluate = useEvaluate();
  const publish = usePublish();
  const review = useReviewSteps(() => setDialog("review"));
  const { archive, unarchive } = useArchive();
  const duplicate = useSavedAction(duplicateAction, {
    onDone: (copy) => router.push(designPath({ ...design, ...copy })),
  });
  const afterSaving = (run: () => void) => () => void autosave.flush().then(run);

  const behind = placements.filter(({ isBehind }) => isBehind).map(({ target }) => target);

  const steps: Record<NextStep, Step | false> = {
    ...review.steps,
    build: {
      label: "Build version",
      icon: PackagePlus,
      needs: "edit",
      run: () => setDialog("build"),
    },
    evaluate: latest !== null &&
      !test && {
        label: `Evaluate version ${latest}`,
        icon: FlaskConical,
        needs: "edit",
        run: () => evaluate.mutate({ slug, version }),
      },
    "watch-test": test !== null && {
      label: "Watch the test",
      icon: FlaskConical,
      run: () => router.push(testPath(design, test.run)),
    },
    mend: onReport
      ? {
          label: "Mend the draft",
          icon: Wrench,
          needs: "edit",
          run: () => router.push(designPath(design)),
        }
      : { label: "See what failed", icon: Wrench, run: () => router.push(report) },
    publish: {
      label: `Publish version ${latest}`,
      icon: Radio,
      needs: "publish",
      run: () => publish.mutate({ slug, version }),
    },
    install: design.live !== null && {
      label: "Install",
      icon: Rocket,
      needs: "publish",
      run: () => setDialog("install"),
    },
    upgrade: behind.length > 0 && {
      label: `Upgrade ${plural(behind.length, "target")}`,
      icon: ArrowUpCircle,
      needs: "publish",
      run: () => setDialog("upgrade"),
    },
    export: { label: "Export", icon: Download, run: afterSaving(() => setDialog("export")) },
  };
  const edit = (label: string, icon: Step["icon"], run: () => void): Step => ({
    label,
    icon,
    run,
    needs: "edit",
  });
  const copy = edit("Duplicate", Copy, () => duplicate.mutate({ slug }));
  const isPublishable =
    design.stage === "ready" && !(design.approval && holdOf(design.approval.tally));
  const due = design.archived
    ? [edit("Unarchive", ArchiveRestore, () => unarchive([slug]))]
    : [steps[next], steps["open-review"]];
  const others = design.archived
    ? [steps.export, copy]
    : [
        steps["request-review"],
        steps["open-review"],
        steps["update-review"],
        isPublishable && steps.publish,
        steps.upgrade,
        steps.install,
        steps.export,
        steps.build,
        design.stage !== "draft" && steps.evaluate,
        copy,
        edit("Prompt templates", FileText, () => router.push(designPath(design, "/templates"))),
        edit("Change address", Link2, () => setDialog("address")),
        edit(
          "Archive",
          Archive,
          afterSaving(() => archive([slug])),
        ),
      ];

  const busy = evaluate.isPending || publish.isPending || review.isPending;
  return (
    <div className="flex max-w-full flex-wrap gap-2">
      <ShareButton />
      <StepButtons due={[...due, steps.export]} others={others} busy={busy} />
      {dialog === "review" && <RequestDialog onClose={close} />}
      {dialog === "build" && <BuildDialog onClose={close} />}
      {dialog === "address" && <AddressDialog onClose={close} />}
      {dialog === "install" && <LazyInstallDialog slugs={[slug]} onClose={close} />}
      {dialog === "upgrade" && <LazyUpgradeDialog slug={slug} targets={behind} onClose={close} />}
      {dialog === "export" && (
        <LazyExportDialog kind={design.kind} slugs={[slug]} design={design} onClose={close} />
      )}
    </div>
  );
}
