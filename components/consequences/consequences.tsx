"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Outlook } from "@/lib/server/consequence/get-consequences";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel, PanelNote } from "../ui/panel";
import { unwrap } from "../use-action";
import { getConsequencesAction } from "./actions";
import { ConsequenceLine } from "./consequence-line";

interface Props {
  slug: string;
  /** Null for the draft. */
  version: number | null;
  /** Left out, the live version. */
  against?: number | "draft";
}

const SHOWN_AT_FIRST = 8;

export function Consequences({ slug, version, against }: Props): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ["consequences", slug, version, against],
    queryFn: () => unwrap(getConsequencesAction({ slug, version, against })),
  });
  return (
    <Panel title="Consequences" aside={data && describeBase(data.base)}>
      {data && <Lines {...data} />}
      {!data && !error && <PanelNote>Working out what this will do…</PanelNote>}
      {!data && error && (
        <div className="p-3.5">
          <Callout tone="bad" action={<Button onClick={() => refetch()}>Try again</Button>}>
            {error.message}
          </Callout>
        </div>
      )}
    </Panel>
  );
}

function describeBase(base: Outlook["base"]): string {
  if (base === null) return "First to go live";
  return base === "draft" ? "Against the draft" : `Against version ${base}`;
}

function Lines({ changes, lines }: Outlook): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  // A risk is never folded away.
  const shown = lines.filter(({ tone }, at) => showsAll || at < SHOWN_AT_FIRST || tone === "bad");
  return (
    <div className="divide-y">
      {changes === "nothing" && <PanelNote>Nothing changes.</PanelNote>}
      {changes === "wording" && <PanelNote>Only wording changes.</PanelNote>}
      {shown.length > 0 && (
        <ul className="divide-y">
          {shown.map((line) => (
            <ConsequenceLine key={`${line.text} ${line.detail[0]}`} {...line} />
          ))}
        </ul>
      )}
      {(showsAll || shown.length < lines.length) && (
        <div className="p-1.5">
          <Button tone="quiet" size="small" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show ${lines.length - shown.length} more`}
          </Button>
        </div>
      )}
    </div>
  );
}
