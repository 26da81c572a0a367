"use client";

import { type ReactNode, useState } from "react";
import { designPath, KIND_WORDS } from "@/lib/design/design-kind";
import type { KindFilter } from "@/lib/design/library-filter";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { labelOf } from "@/lib/release/judgement";
import { plural } from "@/lib/text/plural";
import { DesignMark } from "../design/design-mark";
import { StageBadge } from "../design/stage-badge";
import type { OutputOf } from "../door";
import { FindingCounts } from "../findings/finding-counts";
import { Link } from "../ui/link";
import { LinkProgress } from "../ui/link-progress";
import { TimeAgo } from "../ui/time-ago";
import { useAction } from "../use-action";
import { listDesignsAction } from "./actions";
import { BulkActions } from "./bulk-actions";

type Designs = OutputOf<typeof listDesignsAction>["designs"];

interface Props {
  designs: Designs;
  total: number;
  filter: KindFilter;
}

export function DesignList({ designs, total, filter }: Props): ReactNode {
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const selectOnly = (chosen: Designs) => setSelected(new Set(chosen.map(({ slug }) => slug)));
  const selectAll = useAction(listDesignsAction, { onDone: (all) => selectOnly(all.designs) });
  const wholePage = designs.every(({ slug }) => selected.has(slug));

  function select(some: Designs, on: boolean): void {
    const next = new Set(selected);
    for (const { slug } of some) next[on ? "add" : "delete"](slug);
    setSelected(next);
  }

  return (
    <div className="rounded-lg border">
      <div className="sticky top-0 z-10 flex min-h-10 flex-wrap items-center gap-x-3 gap-y-1 rounded-t-lg border-b bg-canvas px-3.5 py-1.5">
        <input
          type="checkbox"
          aria-label="Select this page"
          checked={wholePage}
          onChange={() => select(designs, !wholePage)}
        />
        <span className="font-medium" aria-live="polite">
          {selected.size > 0 ? `${selected.size} selected` : plural(total, filter.kind)}
        </span>
        {wholePage && selected.size < total && (
          <button type="button" className="link" onClick={() => selectAll.mutate(filter)}>
            Select all {total.toLocaleString("en")}
          </button>
        )}
        <BulkActions
          kind={filter.kind}
          slugs={[...selected].sort()}
          rule={filter.rule}
          archived={Boolean(filter.archived)}
          onDone={() => selectOnly([])}
        />
      </div>
      <ul aria-label={KIND_WORDS[filter.kind].library} className="divide-y">
        {designs.map((design) => (
          <li
            key={design.id}
            className="flex items-center gap-3 px-3.5 py-2 hover:bg-canvas has-checked:bg-accent/5"
          >
            <input
              type="checkbox"
              aria-label={`Select ${design.slug}`}
              checked={selected.has(design.slug)}
              onChange={({ target }) => select([design], target.checked)}
            />
            <DesignLine {...design} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function DesignLine(design: Designs[number]): ReactNode {
  return (
    <>
      <Link href={designPath(design)} className="group min-w-0 flex-1">
        <span className="flex items-center gap-2">
          <LinkProgress />
          <DesignMark {...design} />
          <span className="truncate font-medium group-hover:underline">
            {design.name || design.slug}
          </span>
          {design.name && design.name !== design.slug && (
            <span className="truncate font-mono text-muted text-xs">{design.slug}</span>
          )}
        </span>
        <span className="block truncate pl-4.5 text-muted text-xs">
          {design.description || "No description"}
        </span>
      </Link>
      <span className="flex shrink-0 justify-end xl:w-20">
        <FindingCounts errors={design.errors} warnings={design.warnings} />
      </span>
      <span className="w-20 shrink-0 truncate text-muted text-xs max-xl:hidden">
        {FORMAT_LABELS[design.format]}
      </span>
      <span className="flex shrink-0 md:w-26">
        <StageBadge stage={design.stage} isHeld={design.isHeld} />
      </span>
      <span className="w-36 shrink-0 truncate text-muted text-xs max-xl:hidden">
        {design.live !== null &&
          (design.grounds
            ? `v${design.live} live · ${labelOf(design.grounds)}`
            : "adopted, untested")}
      </span>
      <span className="w-14 shrink-0 text-right max-md:hidden">
        <TimeAgo at={design.updatedAt} />
      </span>
    </>
  );
}
