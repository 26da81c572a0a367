import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ServerPage } from "@/components/catalog/server/server-page";
import { load } from "@/components/door";
import { getMe } from "@/lib/server/account/get-me";
import { getServer } from "@/lib/server/catalog/get-server";

export const metadata: Metadata = { title: "MCP server" };

interface Route {
  params: Promise<{ name: string }>;
}

export default async function EditServerPage({ params }: Route): Promise<ReactNode> {
  const isOwner = (await load(getMe, {})).permissions.includes("administer");
  return <ServerPage saved={isOwner ? await load(getServer, await params) : undefined} />;
}
