"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus, Rocket } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { ListedTarget } from "@/lib/server/target/list-targets";
import { TARGET_KINDS, targetPath } from "@/lib/ship/target";
import { plural } from "@/lib/text/plural";
import { IfMay, useMe } from "../account/me";
import { DriftBadge } from "../link/drift-badge";
import { driftListQuery } from "../link/queries";
import { useDiskFocus } from "../link/use-disk-focus";
import { MARKETPLACE_PATH } from "../marketplace/marketplace-path";
import { Badge } from "../ui/badge";
import { Button, ButtonLink } from "../ui/button";
import { Link } from "../ui/link";
import { EmptyState, Page, PageHeader } from "../ui/page";
import { useUrlChoice } from "../ui/use-url-choice";
import { KINDS } from "./kinds";
import { LazyTargetDialog } from "./lazy-target-dialog";
import { TargetLine } from "./target-line";

export function TargetList({ targets }: { targets: readonly ListedTarget[] }): ReactNode {
  const router = useRouter();
  const mayAdd = useMe().may("administer");
  const [adding, setAdding] = useUrlChoice("add", ["", ...TARGET_KINDS]);
  // Asked for after the list is shown, since it reads every tracked file.
  const { data: drift = [] } = useQuery({ ...driftListQuery, enabled: targets.length > 0 });
  useDiskFocus();
  return (
    <Page>
      <PageHeader
        title="Targets"
        lead="The folders and gateways where agents and teams are installed."
      >
        <IfMay to="publish">
          <ButtonLink href={MARKETPLACE_PATH}>Plugin marketplace</ButtonLink>
        </IfMay>
        {mayAdd && targets.length > 0 && (
          <Button tone="primary" onClick={() => setAdding("folder")}>
            <Plus /> Add a target
          </Button>
        )}
      </PageHeader>
      {targets.length === 0 ? (
        <EmptyState
          icon={Rocket}
          title="Nowhere to install yet"
          text={`Muster writes only to targets. It shows the plan first, checks what it wrote, and can roll it back. ${mayAdd ? "Where should your agents run?" : "An owner can add one."}`}
        >
          {mayAdd &&
            TARGET_KINDS.map((kind) => {
              const { label, icon: Icon } = KINDS[kind];
              return (
                <Button
                  key={kind}
                  tone={kind === "folder" ? "primary" : "plain"}
                  onClick={() => setAdding(kind)}
                >
                  <Icon /> {label}
                </Button>
              );
            })}
        </EmptyState>
      ) : (
        <ul aria-label="Targets" className="divide-y overflow-hidden rounded-lg border bg-surface">
          {targets.map((target) => (
            <li key={target.id}>
              <Link
                href={targetPath(target)}
                className="group -outline-offset-2 flex items-center gap-3 px-3.5 py-2.5 hover:bg-canvas"
              >
                <TargetLine target={target} />
                <span className="flex shrink-0 items-end gap-x-3 gap-y-1 text-muted text-xs/5 max-sm:flex-col">
                  {target.token?.problem && <Badge tint="bad">Token unreadable</Badge>}
                  {drift.map(
                    (one) =>
                      one.targetId === target.id && <DriftBadge key={one.targetId} {...one} />,
                  )}
                  {target.kind === "gateway" && target.installed > 0 && (
                    <Badge>Open to check</Badge>
                  )}
                  {target.behind.length > 0 && (
                    <Badge tint="warn">{target.behind.length} behind</Badge>
                  )}
                  {target.installed > 0 ? plural(target.installed, "design") : "Empty"}
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {mayAdd && adding && (
        <LazyTargetDialog
          kind={adding}
          onSaved={(target) => router.replace(targetPath(target))}
          onClose={() => setAdding("")}
        />
      )}
    </Page>
  );
}
