import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ServerPage } from "@/components/catalog/server/server-page";

export const metadata: Metadata = { title: "Connect an MCP server" };

export default function NewServerPage(): ReactNode {
  return <ServerPage />;
}
