import type { Place } from "../shell/places";

export const SETTINGS_PAGES: readonly Omit<Place, "icon">[] = [
  { href: "/settings", label: "Rules" },
  { href: "/settings/routing", label: "Routing" },
  { href: "/settings/members", label: "Members" },
  { href: "/settings/models", label: "Models" },
  { href: "/settings/mcp", label: "MCP" },
  { href: "/settings/policy", label: "Policy" },
  { href: "/settings/tokens", label: "API tokens" },
  { href: "/settings/audit", label: "Audit log", needs: "administer" },
  { href: "/settings/backup", label: "Backup", needs: "administer" },
  { href: "/settings/account", label: "Account", needs: "team" },
];
