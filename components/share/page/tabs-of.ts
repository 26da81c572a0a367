import type { DesignKind } from "@/lib/design/design-kind";
import type { LinkAccess } from "@/lib/people/roles";
import type { SharedPage } from "@/lib/server/share/get-shared-page";

export const TAB_LABELS = {
  overview: "Overview",
  summary: "Summary",
  "dry-run": "Dry run",
  results: "Results",
  comments: "Comments",
  edit: "Edit",
};
export type SharedTab = keyof typeof TAB_LABELS;

const OF_KIND: Record<DesignKind, SharedTab[]> = { agent: [], team: ["summary", "dry-run"] };
const OF_ACCESS: Record<LinkAccess, SharedTab[]> = {
  view: [],
  comment: ["comments"],
  edit: ["comments", "edit"],
};

export function tabsOf(kind: DesignKind, access: LinkAccess): [SharedTab, ...SharedTab[]] {
  return ["overview", ...OF_KIND[kind], "results", ...OF_ACCESS[access]];
}

export function chosenTab({ content, access }: SharedPage, wanted: unknown): SharedTab {
  const tabs = tabsOf(content.kind, access);
  return tabs.find((tab) => tab === wanted) ?? tabs[0];
}
