"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "../account/me";
import { isOffered, type Place } from "../shell/places";
import { Tabs } from "../ui/tabs";

const TABS: readonly Omit<Place, "icon">[] = [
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

export function SettingsTabs(): ReactNode {
  const pathname = usePathname();
  const me = useMe();
  const tabs = TABS.filter((tab) => isOffered(tab, me));
  return (
    <Tabs label="Settings" tabs={tabs.map((tab) => ({ ...tab, current: tab.href === pathname }))} />
  );
}
