import { queryOptions } from "@tanstack/react-query";
import type { DesignKind } from "@/lib/design/design-kind";
import { unwrap } from "../use-action";
import { findNamesakesAction, getDesignAction } from "./actions";

/** A test that is cancelled or interrupted tells no page so. */
const TEST_POLL_MS = 2_000;

export const designQuery = (slug: string) =>
  queryOptions({
    queryKey: ["design", slug],
    queryFn: () => unwrap(getDesignAction({ slug })),
    refetchInterval: ({ state }) => (state.data?.test ? TEST_POLL_MS : false),
    gcTime: 0,
  });

export const namesakesQuery = (kind: DesignKind, name: string) =>
  queryOptions({
    queryKey: ["namesakes", kind, name],
    queryFn: () => unwrap(findNamesakesAction({ kind, name })),
    gcTime: 0,
  });
