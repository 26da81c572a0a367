import { Lock, ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { ACTIONS, filterIn, SUBJECTS } from "@/lib/audit/audit-filter";
import { AUDIT_PATH, withQuery } from "@/lib/audit/audit-path";
import { listAuditChoices } from "@/lib/server/activity/list-audit-choices";
import { listAuditLog } from "@/lib/server/activity/list-audit-log";
import { asAction, load } from "../door";
import { ButtonLink } from "../ui/button";
import { EmptyState } from "../ui/page";
import { AuditEvents } from "./audit-events";
import { AuditFilters } from "./audit-filters";

const ACTION_OPTIONS = SUBJECTS.flatMap((subject) => [
  { value: subject, label: `${subject}.*` },
  ...ACTIONS.filter((action) => action.startsWith(`${subject}.`)).map((value) => ({
    value,
    label: value,
  })),
]);

export async function AuditLog({ query }: { query: URLSearchParams }): Promise<ReactNode> {
  const filter = filterIn(query);
  const before = Number(query.get("before")) || undefined;
  const page = await asAction(listAuditLog)({ ...filter, before });
  if (!page.ok && page.error.code === "forbidden") {
    return (
      <EmptyState icon={Lock} title="For owners" text="Only an owner can read the audit log." />
    );
  }
  const { entries = [], next } = page.ok ? page.value : {};
  const isNarrowed = before !== undefined || Object.values(filter).some(Boolean);
  const hint = isNarrowed ? "None matches this filter." : "Whatever anyone changes is listed here.";
  return (
    <>
      <AuditFilters
        filter={filter}
        actions={ACTION_OPTIONS}
        {...(await load(listAuditChoices, {}))}
      />
      {entries.length > 0 ? (
        <AuditEvents filter={filter} entries={entries} />
      ) : (
        <EmptyState icon={ScrollText} title="No events" text={page.ok ? hint : page.error.message}>
          {isNarrowed && <ButtonLink href={AUDIT_PATH}>Show all events</ButtonLink>}
        </EmptyState>
      )}
      {entries.length > 0 && (before || next) && (
        <nav aria-label="Pages" className="flex justify-center gap-3">
          {before && <ButtonLink href={withQuery(AUDIT_PATH, filter)}>Newest</ButtonLink>}
          {next && (
            <ButtonLink href={withQuery(AUDIT_PATH, { ...filter, before: next })}>Older</ButtonLink>
          )}
        </nav>
      )}
    </>
  );
}
