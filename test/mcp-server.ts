import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { harbourServer } from "./harbour-server.mjs";

/** The harbour server as a local command. */
export const HARBOUR_COMMAND = {
  transport: "command" as const,
  command: process.execPath,
  args: [path.join(import.meta.dirname, "harbour-server.mjs"), "--stdio"],
};

interface Options {
  /** Speaks only the older transport. */
  sse?: boolean;
  /** The `Authorization` header that it insists on. */
  authorization?: string;
  server?: () => { connect(transport: Transport): Promise<void> };
}

/** An MCP server on a loopback port: the harbour server, unless another is given. */
export async function serveMcp({ sse, authorization, server = harbourServer }: Options = {}) {
  let stream: SSEServerTransport | undefined;
  const listener = http.createServer(async (request, response) => {
    if (authorization && request.headers.authorization !== authorization) {
      response.writeHead(401).end();
    } else if (!sse) {
      const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
      await server().connect(transport);
      await transport.handleRequest(request, response);
    } else if (request.method === "GET") {
      stream = new SSEServerTransport("/messages", response);
      await server().connect(stream);
    } else if (request.url?.startsWith("/messages")) {
      await stream?.handlePostMessage(request, response);
    } else {
      response.writeHead(405).end();
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/mcp`;
  return {
    address: { transport: "http" as const, url },
    close(): void {
      listener.close().closeAllConnections();
    },
  };
}
