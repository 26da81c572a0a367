import type { ReactNode } from "react";
import { DESIGN_KINDS, type DesignKind, designPath } from "@/lib/design/design-kind";
import type { Stage } from "@/lib/release/stage";
import { standingOf } from "@/lib/release/standing";
import { isHeld } from "@/lib/review/tally";
import type { Heading } from "@/lib/server/design/read-heading";
import { plural } from "@/lib/text/plural";
import { DesignMark } from "../design/design-mark";
import { StageBadge } from "../design/stage-badge";
import { libraryUrl } from "../library/library-url";
import { Link } from "../ui/link";
import { Panel, PanelNote } from "../ui/panel";
import { NextStep } from "./next-step";

interface Props {
  title: string;
  /** How many there are of each kind in all, and the stage by which the libraries list them. */
  totals: Record<DesignKind, number>;
  stage?: Stage;
  designs: readonly Heading[];
  empty?: string;
}

export function Shortlist({ title, totals, stage, designs, empty }: Props): ReactNode {
  const more =
    totals.agent + totals.team > designs.length &&
    DESIGN_KINDS.filter((kind) => totals[kind] > 0).map((kind) => (
      <Link key={kind} href={libraryUrl({ kind }, { stage })} className="link">
        See {plural(totals[kind], kind)}
      </Link>
    ));
  return (
    <Panel title={title} aside={more}>
      {designs.length === 0 && <PanelNote>{empty}</PanelNote>}
      <ul className="divide-y">
        {designs.map((design) => (
          <li key={design.id} className="flex items-center gap-3 px-3.5 py-2">
            <DesignMark {...design} />
            <Link href={designPath(design)} className="group min-w-0 flex-1">
              <span className="block truncate font-medium group-hover:underline">
                {design.slug}
              </span>
              <span className="block text-muted text-xs">{standingOf(design).sentence}</span>
            </Link>
            {/* Every other stage that has a next step has a list of its own. */}
            {(stage || design.stage === "draft") && <NextStep {...design} />}
            {!stage && <StageBadge stage={design.stage} isHeld={isHeld(design.approval)} />}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
