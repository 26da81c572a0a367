import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export type StreamEvent = { type?: string } & Record<string, unknown>;

/** Server-sent events, one JSON document, or null for an endpoint that the model does not have. */
export type MockAnswer = StreamEvent[] | { json: unknown } | null;

export type MockModel = (url: string, body: unknown) => MockAnswer | Promise<MockAnswer>;

export interface MockServer {
  url: string;
  /** What the mock itself threw. Unreported, it would pass for a failure of the host. */
  errors: unknown[];
  close(): void;
}

export async function startMockModel(model: MockModel): Promise<MockServer> {
  const errors: unknown[] = [];
  const server = http.createServer(async (request, response) => {
    try {
      const isForModel = request.method === "POST" && request.url?.startsWith("/");
      const answer = isForModel ? await model(request.url ?? "", await json(request)) : null;
      if (!answer) return response.writeHead(404).end();
      if (!Array.isArray(answer)) {
        response.writeHead(200, { "content-type": "application/json" });
        return response.end(JSON.stringify(answer.json));
      }
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end(answer.map(serialise).join(""));
    } catch (error) {
      errors.push(error);
      // A 400 is final to every host, where a 500 would be retried for minutes.
      response.writeHead(400).end(`The mock model failed: ${error}`);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    errors,
    close: () => server.close().closeAllConnections(),
  };
}

function serialise(event: StreamEvent): string {
  return `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
}
