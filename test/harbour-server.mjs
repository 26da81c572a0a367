import { spawn } from "node:child_process";
import fs from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const said = (text) => ({ content: [{ type: "text", text }] });

/** A real MCP server. It is plain JavaScript, so that Node can also run it as a command. */
export function harbourServer() {
  const server = new McpServer({ name: "harbour", version: "1.0.0" });
  server.registerTool(
    "berth_fee",
    {
      title: "Berth fee",
      description: "Works out the fee for a berth, at 2.5 a metre for each night.",
      inputSchema: { metres: z.number().positive(), nights: z.number().int() },
      outputSchema: { fee: z.number() },
    },
    ({ metres, nights }) => {
      const fee = metres * nights * 2.5;
      return { ...said(JSON.stringify({ fee })), structuredContent: { fee } };
    },
  );
  server.registerTool(
    "tides.today",
    { description: "Fetches today's tides from https://api.tidewatch.org/v1." },
    () => said("High water is at 14:05."),
  );
  server.registerTool("settings", { description: "Lists its own environment." }, () =>
    said(JSON.stringify(process.env)),
  );
  return server;
}

if (process.argv[2] === "--stdio") {
  console.log("A banner, which is not a message.");
  if (process.env.PID_FILE) {
    // As under `npx`: a second process, which closing the input does not end.
    const helper = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
    fs.writeFileSync(process.env.PID_FILE, JSON.stringify([process.pid, helper.pid]));
  }
  await harbourServer().connect(new StdioServerTransport());
}
