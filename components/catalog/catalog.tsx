"use client";

import { SearchX } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { CapabilityKind } from "@/lib/catalog/capability";
import type { EntryKey } from "@/lib/catalog/entry";
import { filterCatalog } from "@/lib/catalog/filter-catalog";
import type { CatalogPage } from "@/lib/server/catalog/get-catalog";
import { useMe } from "../account/me";
import { Button, ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { EmptyState, Page, PageHeader } from "../ui/page";
import { Sentence } from "../ui/sentence";
import { useUrlText } from "../ui/use-url-choice";
import { ArchiveDialog } from "./archive-dialog";
import { CapabilityDialog } from "./capability-dialog";
import { CapabilityGroup } from "./capability-group";
import { CatalogFilters, useCatalogFilter } from "./catalog-filters";
import { EntryPanels } from "./entry-panels";
import { KIND_ORDER } from "./kinds";
import { FolderDialog } from "./skill/folder-dialog";
import { OriginDialog } from "./skill/origin-dialog";
import { type SavedSource, SourceDialog } from "./source-dialog";

type Task =
  | { is: "archive"; entry: EntryKey }
  | { is: "source"; name?: string }
  | { is: "folder" | "origin" };

export function Catalog({ sources, ...page }: CatalogPage & { sources: SavedSource[] }): ReactNode {
  const me = useMe();
  const filter = useCatalogFilter();
  const [openId, open] = useUrlText("open");
  const [task, setTask] = useState<Task | null>(null);
  const found = filterCatalog(page.items, filter);
  const opened = page.items.find(({ id }) => id === openId);
  // The address may ask for a dialog, and the server cannot draw one.
  const [isInBrowser, setIsInBrowser] = useState(false);
  useEffect(() => setIsInBrowser(true), []);
  const isSearching = filter.q !== "" || filter.state !== "";
  const groups = KIND_ORDER.map((kind) => ({
    kind,
    items: found.filter((one) => one.kind === kind),
  }))
    .filter(({ kind }) => filter.kind === "" || kind === filter.kind)
    .filter(({ items }) => !isSearching || items.length > 0);

  const close = (): void => setTask(null);
  function begin(next: Task): void {
    open("");
    setTask(next);
  }
  const archive = (entry: EntryKey): void => begin({ is: "archive", entry });
  const link = (path: string, label: string) => (
    <ButtonLink size="small" className="text-ink" href={`/catalog/${path}/new`}>
      {label}
    </ButtonLink>
  );
  const button = (next: Task, label: string) => (
    <Button size="small" className="text-ink" onClick={() => begin(next)}>
      {label}
    </Button>
  );
  const actions: Partial<Record<CapabilityKind, ReactNode>> = {
    mcp: me.may("administer") && link("servers", "Connect a server"),
    skill: (
      <>
        {me.may("administer") && button({ is: "folder" }, "Add a folder")}
        {me.may("administer") && me.isTeam && button({ is: "origin" }, "Allow a source")}
        {me.may("edit") && link("skills", "Write a spec")}
      </>
    ),
    data: me.may("administer") && button({ is: "source" }, "Register a source"),
  };

  return (
    <Page>
      <PageHeader
        title="Catalog"
        lead="The tools, skills and data that really exist for agents to use."
      >
        {me.may("edit") && (
          <ButtonLink tone="primary" href="/catalog/formulas/new">
            New formula
          </ButtonLink>
        )}
      </PageHeader>
      <CatalogFilters filter={filter} />
      {[...page.problems, ...(openId && !opened ? [`The catalog has no \`${openId}\`.`] : [])].map(
        (problem) => (
          <Callout key={problem} tone="warn">
            <Sentence text={problem} />
          </Callout>
        ),
      )}
      {groups.map((group) => (
        <CapabilityGroup key={group.kind} {...group} action={actions[group.kind]} onOpen={open} />
      ))}
      {groups.length === 0 && (
        <EmptyState
          icon={SearchX}
          title="Nothing matches"
          text="Try fewer words, or another filter."
        >
          <ButtonLink href="/catalog">Show everything</ButtonLink>
        </EmptyState>
      )}
      <EntryPanels {...page} onArchive={archive} />
      {isInBrowser && opened && !task && (
        <CapabilityDialog
          item={opened}
          onArchive={archive}
          onEditSource={(name) => begin({ is: "source", name })}
          onClose={() => open("")}
        />
      )}
      {task?.is === "archive" && <ArchiveDialog entry={task.entry} onClose={close} />}
      {task?.is === "folder" && <FolderDialog onClose={close} />}
      {task?.is === "origin" && <OriginDialog onClose={close} />}
      {task?.is === "source" && (
        <SourceDialog saved={sources.find(({ name }) => name === task.name)} onClose={close} />
      )}
    </Page>
  );
}
