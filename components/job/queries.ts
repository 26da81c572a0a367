import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { getJobAction } from "./actions";

const POLL_MS = 300;

export const jobQuery = (id: string) =>
  queryOptions({
    queryKey: ["job", id],
    queryFn: () => unwrap(getJobAction({ id })),
    refetchInterval: ({ state }) => (state.data?.status === "running" ? POLL_MS : false),
  });
