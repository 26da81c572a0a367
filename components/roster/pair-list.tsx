"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { plural } from "@/lib/text/plural";
import { IfMay } from "../account/me";
import { LazyOverlapsDialog } from "../bulk/lazy-dialogs";
import { TextInput } from "../fields/text-field";
import { MethodNote } from "../router/method-note";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel, PanelNote } from "../ui/panel";
import { goToPairs, PAIRS_ID } from "./go-to-pairs";
import { PairRow } from "./pair-row";
import { overlapsQuery } from "./queries";
import { choosing, useRosterView } from "./use-roster-view";
import { useTyped } from "./use-typed";
import { Waiting } from "./waiting";

export function PairList(): ReactNode {
  const [view, show] = useRosterView();
  const { data, error } = useQuery(overlapsQuery(view));
  const [search, setSearch] = useTyped(view.q, (q) => show({ q, page: 1 }, { replace: true }));
  const [isResolving, setResolving] = useState(false);
  const chosen = [view.agent, view.with].filter(Boolean).join(" and ");

  function turnTo(page: number): void {
    show({ page });
    goToPairs();
  }

  return (
    <div id={PAIRS_ID} tabIndex={-1} className="scroll-mt-4 outline-none">
      <Panel
        title="Worst pairs"
        aside={
          <span role="status">
            {data && plural(data.total, "pair")}
            {data && data.open < data.total && `, ${data.total - data.open} with a clause`}
          </span>
        }
      >
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2 px-3.5 py-2.5">
          <TextInput
            type="search"
            aria-label="Search the pairs"
            placeholder="Search by agent or phrase"
            className="sm:max-w-64"
            value={search}
            onChange={setSearch}
          />
          {chosen && (
            <>
              <span className="wrap-anywhere text-muted">Only {chosen}</span>
              <Button size="small" onClick={() => show(choosing(""))}>
                Show all pairs
              </Button>
            </>
          )}
          {data && data.open > 0 && (
            <IfMay to="edit">
              <Button className="ml-auto" onClick={() => setResolving(true)}>
                Resolve in bulk…
              </Button>
            </IfMay>
          )}
        </div>
        {error && <Callout tone="bad">{error.message}</Callout>}
        {!data && !error && <Waiting>Reading the pairs…</Waiting>}
        {data?.total === 0 && <PanelNote>No pair matches.</PanelNote>}
        <ol>
          {data?.pairs.map((pair) => (
            <PairRow key={pair.sides.map(({ slug }) => slug).join(" ")} {...pair} />
          ))}
        </ol>
        {data && (
          <div className="flex flex-wrap items-center justify-between gap-2 border-t px-3.5 py-2">
            <MethodNote method={data.method} />
            {data.pages > 1 && (
              <nav aria-label="Pages" className="flex items-center gap-2 text-muted text-xs">
                <Button
                  size="small"
                  disabled={data.page === 1}
                  onClick={() => turnTo(data.page - 1)}
                >
                  Previous
                </Button>
                Page {data.page} of {data.pages}
                <Button
                  size="small"
                  disabled={data.page === data.pages}
                  onClick={() => turnTo(data.page + 1)}
                >
                  Next
                </Button>
              </nav>
            )}
          </div>
        )}
      </Panel>
      {isResolving && (
        <LazyOverlapsDialog
          filter={{ agent: view.agent, with: view.with, q: view.q }}
          onClose={() => setResolving(false)}
        />
      )}
    </div>
  );
}
