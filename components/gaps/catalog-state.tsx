import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";

/** Stands in for what needs the catalog, until that has been read. */
export function CatalogState({ query }: { query: UseQueryResult<unknown> }): ReactNode {
  if (!query.error) return <p className="text-muted">Reading the catalog…</p>;
  const retry = (
    <Button size="small" onClick={() => query.refetch()}>
      Try again
    </Button>
  );
  return (
    <Callout tone="bad" action={retry}>
      {query.error.message}
    </Callout>
  );
}
