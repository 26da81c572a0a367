import { BookOpen, Database, type LucideIcon, Plug, Sigma, Wrench } from "lucide-react";
import type { CapabilityKind } from "@/lib/catalog/capability";

/** In the order in which they are shown. */
export const KIND_ORDER = ["formula", "mcp", "skill", "data", "host"] as const;

export const KINDS: Record<CapabilityKind, { many: string; icon: LucideIcon }> = {
  formula: { many: "Formula tools", icon: Sigma },
  mcp: { many: "MCP tools", icon: Plug },
  skill: { many: "Skills", icon: BookOpen },
  data: { many: "Data sources", icon: Database },
  host: { many: "Host tools", icon: Wrench },
};

/** Under `edit`, so that one which is called "new" has a page too. */
export function editPath(kind: "formula" | "server" | "spec", name: string): string {
  return `/catalog/${kind === "spec" ? "skill" : kind}s/${name}/edit`;
}
