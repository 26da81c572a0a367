import {
  Bot,
  FileText,
  GitPullRequest,
  Import,
  Inbox,
  LayoutDashboard,
  Library,
  ListChecks,
  type LucideIcon,
  Network,
  Radar,
  Rocket,
  Settings,
} from "lucide-react";
import type { Permission } from "@/lib/server/actor/actor";
import type { Viewer } from "../account/me";

export interface Place {
  href: string;
  label: string;
  icon: LucideIcon;
  /** A permission, or a studio with a team. */
  needs?: Permission | "team";
}

export function isOffered({ needs }: Pick<Place, "needs">, me: Viewer): boolean {
  return needs === "team" ? me.isTeam : me.may(needs ?? "read");
}

export const INBOX: Place = { href: "/inbox", label: "Inbox", icon: Inbox, needs: "team" };

export const FINDINGS: Place = { href: "/findings", label: "Findings", icon: ListChecks };

export const PLACES: readonly Place[] = [
  { href: "/", label: "Dashboard", icon: LayoutDashboard },
  INBOX,
  { href: "/agents", label: "Agents", icon: Bot },
  { href: "/teams", label: "Teams", icon: Network },
  FINDINGS,
  { href: "/roster", label: "Roster", icon: Radar },
  { href: "/targets", label: "Targets", icon: Rocket },
  { href: "/catalog", label: "Catalog", icon: Library },
  { href: "/templates", label: "Templates", icon: FileText },
  { href: "/reviews", label: "Reviews", icon: GitPullRequest, needs: "team" },
  { href: "/import", label: "Import", icon: Import, needs: "edit" },
  { href: "/settings", label: "Settings", icon: Settings },
];

export const STARTS = [
  { href: "/agents/new", label: "New agent", command: "Design an agent", needs: "edit" },
  { href: "/teams/new", label: "New team", command: "Design a team", needs: "edit" },
] as const;

export const ADD_TARGET = {
  href: "/targets?add=folder",
  command: "Add a target",
  needs: "administer",
} as const;
