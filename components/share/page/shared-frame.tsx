import dynamic from "next/dynamic";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { Content } from "@/lib/formats/content";
import type { Person } from "@/lib/live/live-message";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { Tabs } from "../../ui/tabs";
import { useUrlChoice } from "../../ui/use-url-choice";
import { Contribution } from "./contribution";
import { SharedHeader } from "./shared-header";
import { type SharedTab, TAB_LABELS, tabsOf } from "./tabs-of";

// Each kind loads only its own formats and rules.
const SharedAgent = dynamic(() => import("./shared-agent").then((m) => m.SharedAgent));
const SharedTeam = dynamic(() => import("./shared-team").then((m) => m.SharedTeam));

interface Props {
  page: SharedPage;
  /** As it is now, which for a draft may be newer than the page's. */
  content: Content;
  people?: readonly Person[];
  editing?: { status: ReactNode; notices: ReactNode; tabs: Partial<Record<SharedTab, ReactNode>> };
}

export function SharedFrame({ page, content, people, editing }: Props): ReactNode {
  const pathname = usePathname();
  const tabs = tabsOf(content.kind, page.access);
  const [tab] = useUrlChoice("tab", tabs);
  const links = tabs.map((other) => ({
    label: TAB_LABELS[other],
    href: other === tabs[0] ? pathname : `${pathname}?tab=${other}`,
    current: other === tab,
  }));
  const body =
    content.kind === "agent" ? (
      <SharedAgent page={page} content={content} tab={tab} />
    ) : (
      <SharedTeam page={page} content={content} tab={tab} />
    );
  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <SharedHeader page={page} content={content} people={people}>
        {editing?.notices}
        <div className="flex items-center justify-between gap-4">
          <Tabs label="Design" tabs={links} />
          {editing?.status}
        </div>
      </SharedHeader>
      <main
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold only text
        tabIndex={0}
        className="-outline-offset-2 relative flex min-w-0 flex-1 flex-col md:overflow-y-auto"
      >
        {editing?.tabs[tab] ??
          (tab === "comments" || tab === "edit" ? (
            <Contribution page={page} content={content} tab={tab} />
          ) : (
            body
          ))}
      </main>
    </div>
  );
}
