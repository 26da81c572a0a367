"use client";

import { ArrowUpCircle, PlugZap, Plus, Settings2, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { ListedTarget } from "@/lib/server/target/list-targets";
import { installLive } from "@/lib/ship/placement";
import { targetPath } from "@/lib/ship/target";
import { IfMay } from "../account/me";
import { type Step, StepButtons } from "../design/step-buttons";
import { usePlanDialog } from "../ship/use-plan-dialog";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { Sentence } from "../ui/sentence";
import { DesignPicker } from "./design-picker";
import { GatewayCheck, useGatewayCheck } from "./gateway-check";
import { describeHosts, KINDS } from "./kinds";
import { TargetDialog } from "./target-dialog";
import { useRemoveTarget } from "./use-remove-target";

interface Props {
  target: ListedTarget;
  installed: readonly string[];
}

export function TargetHeader({ target, installed }: Props): ReactNode {
  const router = useRouter();
  const [dialog, setDialog] = useState<"pick" | "settings" | null>(null);
  const [plan, showPlan] = usePlanDialog();
  const check = useGatewayCheck();
  const remove = useRemoveTarget();
  const close = () => setDialog(null);
  const upgrade: Step | false = target.behind.length > 0 && {
    label: `Upgrade all (${target.behind.length})`,
    icon: ArrowUpCircle,
    needs: "publish",
    run: () => showPlan(target, installLive(target.behind)),
  };
  const install: Step = {
    label: "Install designs",
    icon: Plus,
    needs: "publish",
    run: () => setDialog("pick"),
  };
  const others: Step[] = [
    install,
    {
      label: "Target settings",
      icon: Settings2,
      needs: "administer",
      run: () => setDialog("settings"),
    },
    { label: "Remove target", icon: Trash2, needs: "administer", run: () => remove(target) },
  ];
  return (
    <>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="min-w-0 flex-1 basis-72">
          <div className="flex items-baseline gap-2 text-lg text-muted">
            <Link href="/targets" className="hover:text-ink">
              Targets
            </Link>
            /<h1 className="wrap-anywhere font-semibold text-ink tracking-tight">{target.name}</h1>
          </div>
          <p className="wrap-anywhere text-muted">
            {KINDS[target.kind].label} <code className="text-xs">{target.address}</code>
            {target.kind !== "gateway" && ` · ${describeHosts(target)}`}
          </p>
        </div>
        <div className="flex flex-wrap gap-2">
          {target.kind === "gateway" && (
            <IfMay to="publish">
              <Button busy={check.isPending} onClick={() => check.mutate(target.name)}>
                {!check.isPending && <PlugZap />} Test connection
              </Button>
            </IfMay>
          )}
          <StepButtons due={[upgrade, !target.isLinked && install]} others={others} />
        </div>
      </div>
      {target.token?.problem && !check.error && (
        <Callout tone="warn">
          <Sentence text={target.token.problem} />
        </Callout>
      )}
      <GatewayCheck check={check} />
      {plan}
      {dialog === "pick" && (
        <DesignPicker
          target={target}
          installed={installed}
          onClose={close}
          onPicked={(slugs) => {
            close();
            showPlan(target, installLive(slugs.map((slug) => ({ slug }))));
          }}
        />
      )}
      {dialog === "settings" && (
        <TargetDialog
          saved={target}
          onClose={close}
          onSaved={(saved) => {
            close();
            check.reset();
            if (saved.name !== target.name) router.replace(targetPath(saved));
          }}
        />
      )}
    </>
  );
}
