import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuditLog } from "@/components/audit/audit-log";

export const metadata: Metadata = { title: "Audit log" };

type Props = { searchParams: Promise<Record<string, string>> };

export default async function AuditPage({ searchParams }: Props): Promise<ReactNode> {
  return <AuditLog query={new URLSearchParams(await searchParams)} />;
}
