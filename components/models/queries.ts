import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import type { EndpointInput } from "@/lib/server/model/endpoint-input";
import type { listModels } from "@/lib/server/model/list-models";
import type { ConnectionReport } from "@/lib/server/model/test-model";
import type { OutputOf } from "../door";
import { callRoute } from "../live/call-route";
import { unwrap } from "../use-action";

/** The server holds a test to the model's own time-out, which may be minutes for each request. */
const PATIENCE_MS = 20 * 60_000;

export type ModelList = OutputOf<typeof listModels>;
export type SavedModel = ModelList["models"][number];

export function useConnectionTest(): UseMutationResult<ConnectionReport, Error, EndpointInput> {
  return useMutation({
    mutationFn: (input) =>
      unwrap(callRoute<ConnectionReport>("/api/models/test", "POST", input, PATIENCE_MS)),
    gcTime: 0,
  });
}

export function useOfferedModels(): UseMutationResult<string[], Error, EndpointInput> {
  return useMutation({
    mutationFn: (input) => unwrap(callRoute<string[]>("/api/models/offered", "POST", input)),
    gcTime: 0,
  });
}
