import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { McpSettings } from "@/components/mcp/mcp-settings";
import { getMcpSetup } from "@/lib/server/mcp/get-mcp-setup";

export const metadata: Metadata = { title: "MCP settings" };

export default async function McpSettingsPage(): Promise<ReactNode> {
  return <McpSettings {...(await load(getMcpSetup, {}))} />;
}
