import { FileText, Plus, Radar, Settings, Store } from "lucide-react";
import { MARKETPLACE_PATH } from "../marketplace/marketplace-path";
import { SETTINGS_PAGES } from "../settings/settings-pages";
import { ADD_TARGET, PLACES, type Place, STARTS } from "./places";

export interface Destination extends Place {
  /** Other words that people look for it by. */
  also?: string;
}

const SETTINGS_ALSO: Record<string, string> = {
  "/settings": "severity lint",
  "/settings/routing": "router embedding",
  "/settings/members": "invite people roles",
  "/settings/models": "provider key llm",
  "/settings/mcp": "connect assistant",
  "/settings/policy": "approvals",
  "/settings/tokens": "create keys",
  "/settings/backup": "download restore",
  "/settings/account": "password",
};

/** What the palette offers before anything is typed. */
export const MAIN_DESTINATIONS: readonly Destination[] = [
  ...[...STARTS, ADD_TARGET].map(({ href, command, needs }) => ({
    href,
    label: command,
    icon: Plus,
    needs,
    also: "new create",
  })),
  ...PLACES,
  { href: MARKETPLACE_PATH, label: "Make a plugin marketplace", icon: Store, needs: "publish" },
];

const making = (href: string, label: string, needs: Place["needs"] = "edit"): Destination => {
  return { href, label, icon: Plus, needs, also: "new add create" };
};

export const INNER_DESTINATIONS: readonly Destination[] = [
  { href: "/roster/evolution", label: "Roster: Evolution", icon: Radar, also: "history" },
  { href: "/templates/effect", label: "Templates: Which is in effect", icon: FileText },
  ...SETTINGS_PAGES.map((page) => ({
    ...page,
    label: `Settings: ${page.label}`,
    icon: Settings,
    also: SETTINGS_ALSO[page.href] ?? "",
  })),
  making("/templates/new", "Write a prompt template"),
  making("/catalog/formulas/new", "Make a formula tool"),
  making("/catalog/skills/new", "Write a skill’s spec"),
  making("/catalog/servers/new", "Connect an MCP server", "administer"),
  making("/targets?add=gateway", "Add an OpenClaw gateway", "administer"),
];

/** Each typed word must begin one of the command's, in any order. */
export function isMeant(
  typed: string,
  { label, also = "" }: Pick<Destination, "label" | "also">,
): boolean {
  const words = wordsOf(`${label} ${also}`);
  return wordsOf(typed).every((part) => words.some((word) => word.startsWith(part)));
}

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s:-]+/)
    .filter(Boolean);
}
