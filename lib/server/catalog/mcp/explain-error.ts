import { SseError } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import type { Failure } from "@/lib/result";
import { OutboundError } from "../../outbound/guarded-fetch";

const CHECK = "Check the address, and that the server is running.";

export function statusOf(error: unknown): number | undefined {
  return error instanceof StreamableHTTPError || error instanceof SseError ? error.code : undefined;
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof McpError && error.code === code;
}

/** The message may quote the server, so the caller redacts it. */
export function explainError(error: unknown): Pick<Failure, "message" | "remedy"> {
  const say = (message: string, remedy: string) => ({ message, remedy });
  const status = statusOf(error) ?? 0;
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
  if (status === 401 || status === 403) {
    return say(`It refused the credentials, with status ${status}.`, "Check its headers.");
  }
  if (status >= 400) {
    return say(
      `It answered with status ${status}.`,
      "Check the address, which often ends in `/mcp`.",
    );
  }
  if (hasCode(error, ErrorCode.RequestTimeout)) {
    return say("It did not answer in time.", "Check that it is an MCP server, then try again.");
  }
  if (hasCode(error, ErrorCode.ConnectionClosed)) {
    return say(
      "It stopped before it answered.",
      "Check that it runs by itself, with the same settings.",
    );
  }
  if (error instanceof OutboundError) return say(error.message, CHECK);
  if (code === "ENOENT")
    return say("Its command was not found.", "Install it, or give its full path.");
  if (code === "EACCES") return say("Its command may not be run.", "Make the file executable.");
  if (error instanceof McpError)
    return say(`It reported: ${error.message.slice(0, 300)}.`, "See its log.");
  if (error instanceof TypeError && cause !== error) {
    return say(`It could not be reached${code && ` (${code})`}.`, CHECK);
  }
  return say("Its answer is not the Model Context Protocol.", "Check that it is an MCP server.");
}
