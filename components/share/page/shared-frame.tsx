import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { Content } from "@/lib/formats/content";
import type { Person } from "@/lib/live/live-message";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { FollowDraft } from "../../editor/follow-draft";
import { Tabs } from "../../ui/tabs";
import { SharedHeader } from "./shared-header";
import { type SharedTab, TAB_LABELS, tabsOf } from "./tabs-of";

/** Around an editor only the title is the server's, and that can wait for a pause. */
const TITLE_PAUSE_MS = 1_200;

/** What the server has rendered. */
export interface Served {
  page: SharedPage;
  tab: SharedTab;
  title: ReactNode;
  children: ReactNode;
}

interface Props extends Served {
  /** As it is now, which for a draft may be newer than the page's. */
  content: Content;
  people?: readonly Person[];
  editing?: { status: ReactNode; notices: ReactNode; tabs: Partial<Record<SharedTab, ReactNode>> };
}

export function SharedFrame(props: Props): ReactNode {
  const { page, tab, title, content, people, editing, children } = props;
  const editor = editing?.tabs[tab];
  const pathname = usePathname();
  const tabs = tabsOf(content.kind, page.access);
  const links = tabs.map((other) => ({
    label: TAB_LABELS[other],
    href: other === tabs[0] ? pathname : `${pathname}?tab=${other}`,
    current: other === tab,
  }));
  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <SharedHeader page={page} content={content} title={title} people={people}>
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
        {editor ?? children}
      </main>
      <FollowDraft
        slug={page.slug}
        revision={page.revision}
        pauseMs={editor ? TITLE_PAUSE_MS : 0}
      />
    </div>
  );
}
