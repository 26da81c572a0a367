import type { Json, JsonRecord } from "@/lib/formats/json";

/** A tool as a model is offered it in one run. */
export interface RunTool {
  /** The capability's id. */
  id: string;
  description: string;
  inputSchema: JsonRecord;
  canned: boolean;
  /** What the tool refuses is an answer with `isError`. It rejects only when it cannot be reached. */
  call(input: Json, signal: AbortSignal): Promise<{ output: Json; isError: boolean }>;
}
