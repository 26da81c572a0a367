"use client";

import { Plus, Rocket } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { InstallationRow } from "@/lib/server/install/list-installations";
import type { VersionRow } from "@/lib/server/version/list-versions";
import type { Target } from "@/lib/ship/target";
import { useMe } from "../account/me";
import { useOpenDesign } from "../editor/draft-provider";
import { Button } from "../ui/button";
import { EmptyState } from "../ui/page";
import { Panel } from "../ui/panel";
import { Select } from "../ui/select";
import { useUrlText } from "../ui/use-url-choice";
import { LazyInstallDialog } from "./lazy-install-dialog";
import { ShipRow } from "./ship-row";
import { usePlanDialog } from "./use-plan-dialog";

type Version = Pick<VersionRow, "number" | "live" | "released">;

interface Props {
  targets: readonly Target[];
  installations: readonly InstallationRow[];
  versions: readonly Version[];
}

/** Every target, those that have the design first, and the version to put there. */
export function ShipTargets({ targets, installations, versions }: Props): ReactNode {
  const { design } = useOpenDesign();
  const { may } = useMe();
  const [dialog, showPlan] = usePlanDialog();
  const [isAdding, setAdding] = useState(false);
  const [asked, ask] = useUrlText("version");
  const offered = design.archived || !may("publish") ? [] : versions;
  const chosen =
    offered.find(({ number }) => String(number) === asked) ??
    offered.find(({ live }) => live) ??
    offered[0];
  const rows = targets
    .map((target) => ({
      target,
      installed: installations.find((one) => one.target === target.name),
    }))
    .toSorted((a, b) => Number(!a.installed) - Number(!b.installed));
  const add = chosen && may("administer") && (
    <Button tone={rows.length === 0 ? "primary" : "plain"} onClick={() => setAdding(true)}>
      <Plus /> Add a target
    </Button>
  );
  const hindrance = design.archived
    ? "It is archived. It stays wherever it is installed, and can go nowhere new."
    : versions.length === 0 &&
      "Only a version can be installed. Build one first: it need not be published to be tried.";

  return (
    <Panel title="Targets">
      {hindrance && rows.length > 0 && (
        <p className="border-b px-3.5 py-2.5 text-muted">{hindrance}</p>
      )}
      {chosen && (rows.length > 0 || versions.length > 1) && (
        <div className="flex flex-wrap items-center justify-between gap-2 border-b px-3.5 py-2">
          <Select
            aria-label="Version to install"
            value={String(chosen.number)}
            options={offered.map((one) => ({ value: String(one.number), label: labelOf(one) }))}
            onChange={ask}
          />
          {rows.length > 0 && add}
        </div>
      )}
      {rows.length === 0 && (
        <EmptyState
          icon={Rocket}
          title="Not installed anywhere"
          text={
            hindrance ||
            `A target is a project folder, the home folder or an OpenClaw gateway. ${add ? "Add one, and Muster shows what it would write there." : "An owner can add one."}`
          }
        >
          {add}
        </EmptyState>
      )}
      <ul className="divide-y">
        {rows.map((row) => (
          <ShipRow
            key={row.target.id}
            {...row}
            slug={design.slug}
            version={chosen?.number}
            onAsk={(request) => showPlan(row.target, request)}
          />
        ))}
      </ul>
      {dialog}
      {isAdding && (
        <LazyInstallDialog
          isToNewTarget
          slugs={[design.slug]}
          version={chosen?.number}
          onClose={() => setAdding(false)}
        />
      )}
    </Panel>
  );
}

function labelOf({ number, live, released }: Version): string {
  return `Version ${number} (${live ? "live" : released ? "once live" : "in testing"})`;
}
