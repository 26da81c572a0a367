"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Tabs } from "../ui/tabs";

export function RosterTabs(): ReactNode {
  const isMap = usePathname() === "/roster";
  return (
    <Tabs
      label="Roster"
      tabs={[
        { href: "/roster", label: "Map", current: isMap },
        { href: "/roster/evolution", label: "Evolution", current: !isMap },
      ]}
    />
  );
}
