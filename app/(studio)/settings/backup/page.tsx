import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BackupPanel } from "@/components/backup/backup-panel";

export const metadata: Metadata = { title: "Backup" };

export default function BackupPage(): ReactNode {
  return <BackupPanel />;
}
