import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { exportAction } from "./actions";

export const exportQuery = (request: Parameters<typeof exportAction>[0]) =>
  queryOptions({
    queryKey: ["export", request],
    queryFn: () => unwrap(exportAction(request)),
    gcTime: 0,
  });
