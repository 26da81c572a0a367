import type { ReactNode } from "react";
import { templatingOf } from "@/lib/catalog/template/apply-templates";
import type { DesignKind } from "@/lib/design/design-kind";
import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { getDraft } from "@/lib/server/draft/get-draft";
import { listInstallations } from "@/lib/server/install/list-installations";
import { getRuleSettings } from "@/lib/server/settings/get-rule-settings";
import { countThreads } from "@/lib/server/thread/count-threads";
import { load } from "../door";
import { DraftProvider } from "../editor/draft-provider";
import { DesignHeader, type DesignTab } from "./design-header";
import { loadDesignOf } from "./load-design";

const TESTS: DesignTab = {
  label: "Tests",
  page: "tests",
  pages: [
    { label: "Results", page: "tests" },
    { label: "Cases", page: "cases" },
    { label: "Playground", page: "playground" },
  ],
};

const SHIP: DesignTab = {
  label: "Ship",
  page: "ship",
  pages: [
    { label: "Install", page: "ship" },
    { label: "Hosts", page: "hosts" },
  ],
};

interface Props {
  kind: DesignKind;
  slug: string;
  children: ReactNode;
}

/** What stands around every page of a design: its draft, its header and its tabs. */
export async function DesignFrame({ kind, slug, children }: Props): Promise<ReactNode> {
  const design = await loadDesignOf(kind, slug);
  const draft = await load(getDraft, { slug: design.slug });
  const settings = await load(getRuleSettings, {});
  const { open } = await load(countThreads, { slug: design.slug });
  const placements = await load(listInstallations, { slug: design.slug });
  const templates = templatingOf(draft.content)?.applies
    ? [{ label: "Templates", page: "templates" }]
    : [];
  const comments = { label: "Comments", page: "comments", count: open };
  return (
    <DraftProvider key={design.id} design={design} draft={draft} settings={settings}>
      <DesignHeader
        tabs={[...tabsOf(draft.content), ...templates, comments]}
        placements={placements}
      />
      {children}
    </DraftProvider>
  );
}

function tabsOf(content: Content): DesignTab[] {
  if (content.kind === "team") {
    return [
      { label: "Edit", page: "" },
      { label: "Dry run", page: "dry-run" },
      TESTS,
      { label: "Summary", page: "summary" },
      { label: "Ship", page: "ship" },
    ];
  }
  const isComposed = readContent(content).agent.answers !== null;
  return [
    { label: "Edit", page: "" },
    ...(isComposed ? [{ label: "Answers", page: "answers" }] : []),
    TESTS,
    { label: "Routing", page: "routing" },
    SHIP,
  ];
}
