"use client";

import type { ReactNode } from "react";
import type { ListedTarget } from "@/lib/server/target/list-targets";
import { installLive } from "@/lib/ship/placement";
import { targetPath } from "@/lib/ship/target";
import { IfMay } from "../account/me";
import { usePlanDialog } from "../ship/use-plan-dialog";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";

const NAMED = 2;

export function BehindTargets({ targets }: { targets: readonly ListedTarget[] }): ReactNode {
  const [dialog, showPlan] = usePlanDialog();
  const stale = targets.filter(({ behind }) => behind.length > 0);
  return (
    <>
      {stale.length > 0 && (
        <Panel title="Installed, but behind">
          <ul className="divide-y">
            {stale.map((target) => (
              <li key={target.id} className="flex items-center gap-3 px-3.5 py-2">
                <Link href={targetPath(target)} className="group min-w-0 flex-1">
                  <span className="block truncate font-medium group-hover:underline">
                    {target.name}
                  </span>
                  <span className="wrap-anywhere block text-muted text-xs">
                    {describeBehind(target)}
                  </span>
                </Link>
                <IfMay to="publish">
                  <Button
                    size="small"
                    aria-label={`Upgrade ${target.name}`}
                    onClick={() => showPlan(target, installLive(target.behind))}
                  >
                    Upgrade
                  </Button>
                </IfMay>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {dialog}
    </>
  );
}

function describeBehind({ behind }: ListedTarget): string {
  const named = behind
    .slice(0, NAMED)
    .map(({ slug, version, live }) => `${slug} v${version} → v${live}`);
  return named.join(", ") + (behind.length > NAMED ? ` and ${behind.length - NAMED} more` : "");
}
