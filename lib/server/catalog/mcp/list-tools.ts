import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ListToolsResultSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import { redactJson } from "../../secret/redact";
import { serverToolId } from "../server-capabilities";
import { type ServerTool, serverToolSchema } from "../stored-server";

const MOST_TOOLS = 1000;

/** Every page of a server's tools. Of two that a host would call the same, the first is kept. */
export async function listTools(
  client: Client,
  secrets: readonly string[],
): Promise<Result<ServerTool[]>> {
  if (!client.getServerCapabilities()?.tools) return ok([]);
  const tools = new Map<string, ServerTool>();
  const cursors = new Set<string | undefined>();
  for (let cursor: string | undefined; !cursors.has(cursor); ) {
    cursors.add(cursor);
    // Not `client.listTools`, where one output schema that does not compile fails them all.
    const request = { method: "tools/list", params: { cursor } } as const;
    const page = await client.request(request, ListToolsResultSchema);
    for (const tool of page.tools) {
      const id = serverToolId("", tool.name);
      if (tools.has(id)) continue;
      tools.set(id, serverToolSchema.parse(redactJson(z.json().parse(keptOf(tool)), secrets)));
    }
    if (tools.size > MOST_TOOLS) {
      return fail("limit", "It lists more than 1,000 tools.", "Set it to offer fewer.");
    }
    cursor = page.nextCursor || undefined;
  }
  return ok([...tools.values()]);
}

function keptOf(tool: Tool): Record<keyof ServerTool, unknown> {
  const declared = tool._meta?.data_source;
  return {
    name: tool.name,
    title: tool.title ?? tool.annotations?.title ?? tool.name,
    description: tool.description ?? "",
    inputSchema: tool.inputSchema,
    outputs: Object.keys(tool.outputSchema?.properties ?? {}),
    dataSource: typeof declared === "string" ? declared : "",
    isOpenWorld: tool.annotations?.openWorldHint === true,
    needsTask: tool.execution?.taskSupport === "required",
  };
}
