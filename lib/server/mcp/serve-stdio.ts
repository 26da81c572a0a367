import { setImmediate as nextTurn } from "node:timers/promises";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { LIMITS } from "@/lib/limits";
import { createServer } from "./create-server";
import type { McpTool } from "./mcp-tool";

/** The SDK hangs up on a longer message. Well above a call's limit, so that one is refused by name. */
const LONGEST_MESSAGE = 4 * LIMITS.mcpCallBytes;

/** Serves until standard input ends and every call has its answer. False if it had to hang up. */
export async function serveStdio(builtIn: readonly McpTool[]): Promise<boolean> {
  const { stdin, stdout } = process;
  // A line that a library prints would break the protocol.
  globalThis.console = new console.Console(process.stderr);
  const { server, settled } = createServer(builtIn);
  server.onerror = (error) => console.error(`muster mcp: ${error.message}`);
  const transport = new StdioServerTransport(stdin, stdout, { maxBufferSize: LONGEST_MESSAGE });
  const ended = new Promise<boolean>((resolve) => {
    stdin.once("end", () => resolve(true)).once("error", () => resolve(false));
    transport.onclose = () => resolve(false);
  });
  await server.connect(transport);
  const isClean = await ended;
  // The SDK takes up a request, and sends its answer, a moment after each is there.
  await nextTurn();
  await settled();
  await nextTurn();
  await server.close();
  stdin.destroy();
  return isClean;
}
