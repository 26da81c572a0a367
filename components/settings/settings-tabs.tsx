"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "../account/me";
import { isOffered } from "../shell/places";
import { Tabs } from "../ui/tabs";
import { SETTINGS_PAGES } from "./settings-pages";

export function SettingsTabs(): ReactNode {
  const pathname = usePathname();
  const me = useMe();
  const tabs = SETTINGS_PAGES.filter((tab) => isOffered(tab, me));
  return (
    <Tabs label="Settings" tabs={tabs.map((tab) => ({ ...tab, current: tab.href === pathname }))} />
  );
}
