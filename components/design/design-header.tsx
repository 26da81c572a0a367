"use client";

import { ArrowRight, Lock } from "lucide-react";
import { useRouter, useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { standingOf } from "@/lib/release/standing";
import { reviewPath } from "@/lib/review/review-path";
import { isHeld } from "@/lib/review/tally";
import type { Placement } from "@/lib/ship/placement";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import { ConflictNotice } from "../editor/conflict-notice";
import { useOpenDesign } from "../editor/draft-provider";
import { SaveProblem, SaveStatus } from "../editor/save-status";
import { Presence } from "../live/presence";
import { usePageCommands } from "../shell/page-commands";
import { Badge } from "../ui/badge";
import { Link } from "../ui/link";
import { Tabs } from "../ui/tabs";
import { DesignActions } from "./design-actions";
import { DesignMark } from "./design-mark";
import { StageBadge } from "./stage-badge";
import { SubTabs } from "./sub-tabs";

export interface DesignTab {
  label: string;
  page: string;
  count?: number;
  /** The pages that share this tab. */
  pages?: { label: string; page: string }[];
}

interface Props {
  tabs: readonly DesignTab[];
  placements: readonly Placement[];
}

export function DesignHeader({ tabs, placements }: Props): ReactNode {
  const { design } = useOpenDesign();
  const mayEdit = useMe().may("edit");
  const segment = useSelectedLayoutSegment();
  const standing = standingOf({ ...design, placements });
  const stays =
    placements.length > 0 ? ` It stays installed in ${plural(placements.length, "target")}.` : "";
  const review = design.approval?.review;
  const tab = (label: string, path: string, ...also: string[]) => ({
    label,
    href: designPath(design, path && `/${path}`),
    current: [path, ...also].includes(segment ?? ""),
  });
  const shared = tabs.find(({ pages }) => pages?.some(({ page }) => page === segment));
  const router = useRouter();
  const pages = tabs.flatMap((one) =>
    one.pages
      ? one.pages.map(({ label, page }) => tab(`${one.label}: ${label}`, page))
      : tab(one.label, one.page),
  );
  usePageCommands(
    [...pages, tab("Versions", "versions")].map(({ label, href }) => ({
      label: `Go to ${label}`,
      icon: ArrowRight,
      isMinor: true,
      run: () => router.push(href),
    })),
  );
  return (
    <>
      <div className="flex shrink-0 flex-col gap-2 border-b px-4 pt-4 lg:px-6">
        <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
          <div className="min-w-0 flex-1 basis-72">
            <div className="flex flex-wrap items-center gap-x-2.5">
              <DesignMark {...design} />
              <h1 className="wrap-anywhere font-semibold text-lg tracking-tight">
                {design.name || design.slug}
              </h1>
              {design.archived ? (
                <Badge>Archived</Badge>
              ) : (
                <StageBadge stage={design.stage} isHeld={isHeld(design.approval)} />
              )}
              <span className="text-muted text-xs">{FORMAT_LABELS[design.format]}</span>
              {review && (
                <Link href={reviewPath(review.id)} className="link text-xs">
                  Review #{review.id}
                </Link>
              )}
            </div>
            <p className="text-muted" aria-live="polite">
              {design.archived
                ? `It is out of the library, with all its versions kept.${stays}`
                : standing.sentence}
            </p>
          </div>
          <DesignActions next={standing.next} placements={placements} />
        </div>
        <SaveProblem />
        <ConflictNotice />
        <div className="flex items-start justify-between gap-4 [&>nav]:flex-wrap [&>nav]:gap-y-0">
          <Tabs
            label="Design"
            tabs={[
              ...tabs.map(({ label, page, count, pages = [] }) => ({
                ...tab(label, page, ...pages.map((one) => one.page)),
                count,
              })),
              { ...tab("Versions", "versions", "compare"), count: design.latest ?? 0 },
            ]}
          />
          <div className="flex h-9 shrink-0 items-center gap-3">
            <Presence />
            {mayEdit ? (
              <SaveStatus />
            ) : (
              <span
                title="Your role does not allow editing."
                className="flex items-center gap-1.5 text-muted text-xs"
              >
                <Lock className="size-3.5" />
                Read only
              </span>
            )}
          </div>
        </div>
      </div>
      {shared?.pages && (
        <SubTabs
          label={shared.label}
          tabs={shared.pages.map(({ label, page }) => tab(label, page))}
        />
      )}
    </>
  );
}
