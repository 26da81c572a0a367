import { Archive, Bot, Network, Plus, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { KIND_WORDS, libraryPath } from "@/lib/design/design-kind";
import type { KindFilter } from "@/lib/design/library-filter";
import { STAGE_LABELS, STAGES } from "@/lib/release/stage";
import type { listDesigns } from "@/lib/server/design/list-designs";
import { IfMay } from "../account/me";
import { SharedNamesNotice } from "../bulk/shared-names-notice";
import type { OutputOf } from "../door";
import { ButtonLink } from "../ui/button";
import { EmptyState, Page, PageHeader } from "../ui/page";
import { Tabs } from "../ui/tabs";
import { DesignList } from "./design-list";
import { FilterBar } from "./filter-bar";
import { libraryUrl } from "./library-url";
import { RuleFilter } from "./rule-filter";

type Props = OutputOf<typeof listDesigns> & {
  filter: KindFilter;
  tags: string[];
  /** How many agents need another name. */
  sharedNames: number;
};

export function Library(props: Props): ReactNode {
  const { filter, tags, sharedNames, designs, stages, total, page, pages } = props;
  const { kind, archived } = filter;
  const tabs = [undefined, ...STAGES].map((stage) => ({
    href: libraryUrl(filter, { stage }),
    label: stage ? STAGE_LABELS[stage] : "All",
    count: stage ? stages[stage] : Object.values(stages).reduce((a, b) => a + b),
    current: filter.stage === stage,
  }));
  return (
    <Page>
      <PageHeader title={archived ? `Archived ${kind}s` : KIND_WORDS[kind].library}>
        <ButtonLink href={libraryUrl({ kind }, archived ? {} : { archived: "yes" })} tone="quiet">
          {archived ? "Back to the library" : "Archived"}
        </ButtonLink>
        <IfMay to="edit">
          <ButtonLink href={`${libraryPath(kind)}/new`} tone="primary">
            <Plus /> Design {KIND_WORDS[kind].one}
          </ButtonLink>
        </IfMay>
      </PageHeader>
      <div className="-mt-2 border-b">
        <Tabs label="Stage" tabs={tabs} />
      </div>
      <SharedNamesNotice count={sharedNames} />
      <FilterBar filter={filter} tags={tags} />
      {filter.rule && <RuleFilter filter={filter} rule={filter.rule} />}
      {total === 0 ? (
        <NoDesigns filter={filter} />
      ) : (
        // Keyed by the filter, so that a selection lasts across pages but never hides behind one.
        <DesignList key={libraryUrl(filter, {})} designs={designs} total={total} filter={filter} />
      )}
      {pages > 1 && (
        <nav aria-label="Pages" className="flex items-center justify-center gap-3">
          {page > 1 && (
            <ButtonLink href={libraryUrl(filter, { page: page - 1 })}>Previous</ButtonLink>
          )}
          <span className="text-muted">
            Page {page} of {pages}
          </span>
          {page < pages && (
            <ButtonLink href={libraryUrl(filter, { page: page + 1 })}>Next</ButtonLink>
          )}
        </nav>
      )}
    </Page>
  );
}

function NoDesigns({ filter }: { filter: KindFilter }): ReactNode {
  const { kind, q, stage, format, division, tag, rule, findings, archived } = filter;
  if (q || stage || format || division || tag || rule || findings) {
    return (
      <EmptyState
        icon={SearchX}
        title={`No ${kind} matches`}
        text="Try fewer words or fewer filters."
      >
        <ButtonLink href={libraryUrl({ kind }, { archived })}>Clear filters</ButtonLink>
      </EmptyState>
    );
  }
  if (archived) {
    return (
      <EmptyState
        icon={Archive}
        title="Nothing is archived"
        text={`An archived ${kind} waits here with all its versions, and can come back at any time.`}
      />
    );
  }
  return (
    <EmptyState
      icon={kind === "agent" ? Bot : Network}
      title={`No ${kind}s yet`}
      text="Design one, or bring the files you have."
    >
      <IfMay to="edit">
        <ButtonLink href="/import">Import yours</ButtonLink>
      </IfMay>
    </EmptyState>
  );
}
