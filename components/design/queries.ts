import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { findNamesakesAction, getDesignAction } from "./actions";

export const designQuery = (slug: string) =>
  queryOptions({
    queryKey: ["design", slug],
    queryFn: () => unwrap(getDesignAction({ slug })),
    gcTime: 0,
  });

export const namesakesQuery = (name: string) =>
  queryOptions({
    queryKey: ["namesakes", name],
    queryFn: () => unwrap(findNamesakesAction({ name })),
    enabled: name !== "",
    gcTime: 0,
  });
