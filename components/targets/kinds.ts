import { FolderGit2, House, type LucideIcon, Waypoints } from "lucide-react";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import type { Target, TargetKind } from "@/lib/ship/target";

export const KINDS: Record<TargetKind, { label: string; icon: LucideIcon }> = {
  folder: { label: "Project folder", icon: FolderGit2 },
  home: { label: "Home folder", icon: House },
  gateway: { label: "OpenClaw gateway", icon: Waypoints },
};

export function describeHosts({ hosts }: Pick<Target, "hosts">): string {
  return hosts.map((host) => FORMAT_LABELS[host]).join(", ") || "Each design's own formats";
}
