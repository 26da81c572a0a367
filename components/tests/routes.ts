import { debugDesign } from "@/lib/server/run/debug-design";
import { debugStream, type StreamedRun } from "@/lib/server/run/debug-stream";
import { asRoute, STREAM_HEADERS } from "../live/routes";

export const debugRoute = asRoute(debugDesign, streamed);

export function streamed<Message>(run: StreamedRun<Message>, { signal }: Request): Response {
  const headers = { ...STREAM_HEADERS, "Content-Type": "application/x-ndjson; charset=utf-8" };
  return new Response(debugStream(run, signal), { headers });
}
