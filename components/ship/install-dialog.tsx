"use client";

import { useQuery } from "@tanstack/react-query";
import { ChevronRight, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ShipRequest } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import { useMe } from "../account/me";
import { targetsQuery } from "../targets/queries";
import { TargetDialog } from "../targets/target-dialog";
import { TargetLine } from "../targets/target-line";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog } from "../ui/dialog";
import { PlanDialog } from "./plan-dialog";
import { subjectOf } from "./plan-words";

interface Props {
  slugs: string[];
  /** Left out, it is the live version. */
  version?: number;
  /** Goes straight to adding a target. */
  isToNewTarget?: boolean;
  onClose: () => void;
}

/** Asks where, with a way to add a target on the spot, and then shows the plan. */
export function InstallDialog({
  slugs,
  version,
  isToNewTarget = false,
  onClose,
}: Props): ReactNode {
  const mayAdd = useMe().may("administer");
  const [target, setTarget] = useState<Target | null>(null);
  const [isAdding, setAdding] = useState(isToNewTarget);
  const { data: targets, error } = useQuery({ ...targetsQuery, enabled: !isAdding && !target });
  const request: ShipRequest = {
    action: "install",
    designs: slugs.map((slug) => ({ slug, edition: version })),
  };
  if (!isAdding && mayAdd && targets?.length === 0) setAdding(true);

  if (target) return <PlanDialog target={target} request={request} onClose={onClose} />;
  if (isAdding) {
    return <TargetDialog submit="Add and see the plan" onSaved={setTarget} onClose={onClose} />;
  }
  return (
    <Dialog
      title={`Install ${subjectOf(request)}`}
      description="Choose where. You will see the plan before anything is written."
      onClose={onClose}
    >
      {error && <Callout tone="bad">{error.message}</Callout>}
      {!targets && !error && <p className="text-muted">Loading targets…</p>}
      {targets?.length === 0 && <Callout>There is no target yet. An owner can add one.</Callout>}
      <ul aria-label="Targets" className="divide-y overflow-hidden rounded-lg border empty:hidden">
        {targets?.map((one) => (
          <li key={one.id}>
            <button
              type="button"
              onClick={() => setTarget(one)}
              className="-outline-offset-2 flex w-full items-center gap-3 px-3.5 py-2 text-left hover:bg-canvas"
            >
              <TargetLine target={one} />
              <ChevronRight className="text-muted" />
            </button>
          </li>
        ))}
      </ul>
      {mayAdd && targets && (
        <Button className="self-start" onClick={() => setAdding(true)}>
          <Plus /> Add a target
        </Button>
      )}
    </Dialog>
  );
}
