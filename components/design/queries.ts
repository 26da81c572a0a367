import { queryOptions } from "@tanstack/react-query";
import type { DesignKind } from "@/lib/design/design-kind";
import { unwrap } from "../use-action";
import { findNamesakesAction, getDesignAction } from "./actions";

export const designQuery = (slug: string) =>
  queryOptions({
    queryKey: ["design", slug],
    queryFn: () => unwrap(getDesignAction({ slug })),
    gcTime: 0,
  });

export const namesakesQuery = (kind: DesignKind, name: string) =>
  queryOptions({
    queryKey: ["namesakes", kind, name],
    queryFn: () => unwrap(findNamesakesAction({ kind, name })),
    gcTime: 0,
  });
