import {
  type CallToolResult,
  CallToolResultSchema,
  ErrorCode,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { isRecord, type Json } from "@/lib/formats/json";
import type { RunTool } from "../../model/run-tool";
import { redactComplaint, redactJson } from "../../secret/redact";
import type { ServerTool } from "../stored-server";
import type { Connection } from "./connect";
import { explainError, hasCode } from "./explain-error";

const CALL_MS = 60_000;

export function serverTool(id: string, tool: ServerTool, { client, secrets }: Connection): RunTool {
  return {
    id,
    description: tool.description,
    inputSchema: tool.inputSchema,
    canned: false,
    async call(input, signal) {
      if (!isRecord(input)) return { output: "The input must be an object.", isError: true };
      const request = {
        method: "tools/call",
        params: { name: tool.name, arguments: input },
      } as const;
      try {
        // A signal of its own, since the SDK adds a listener for each call and removes none.
        const options = { signal: AbortSignal.any([signal]), timeout: CALL_MS };
        const result = await client.request(request, CallToolResultSchema, options);
        return { output: redactJson(outputOf(result), secrets), isError: result.isError === true };
      } catch (error) {
        signal.throwIfAborted();
        const isLost =
          hasCode(error, ErrorCode.RequestTimeout) || hasCode(error, ErrorCode.ConnectionClosed);
        if (error instanceof McpError && !isLost) {
          return { output: redactComplaint(error.message, secrets), isError: true };
        }
        const cause = client.transport ? explainError(error).message : "It has stopped.";
        throw new Error(`The server of \`${id}\` failed. ${cause}`);
      }
    },
  };
}

function outputOf({ structuredContent, content }: CallToolResult): Json {
  if (structuredContent) return z.json().parse(structuredContent);
  const texts = content.map((part) => {
    if (part.type === "text") return part.text;
    if (part.type === "resource_link") return part.uri;
    return part.type === "resource" && "text" in part.resource
      ? part.resource.text
      : `[${part.type}, left out]`;
  });
  return texts.join("\n");
}
