import { Bot, Import, LayoutDashboard, Network, Settings } from "lucide-react";

export const PLACES = [
  { href: "/", label: "Dashboard", icon: LayoutDashboard },
  { href: "/agents", label: "Agents", icon: Bot },
  { href: "/teams", label: "Teams", icon: Network },
  { href: "/import", label: "Import", icon: Import },
  { href: "/settings", label: "Settings", icon: Settings },
] as const;

export const STARTS = [
  { href: "/agents/new", label: "New agent", command: "Design an agent" },
  { href: "/teams/new", label: "New team", command: "Design a team" },
] as const;
