import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { AuditEntry } from "@/lib/audit/audit-entry";
import type { AuditFilter } from "@/lib/audit/audit-filter";
import { AUDIT_FORMAT_IDS, AUDIT_FORMATS } from "@/lib/audit/audit-formats";
import { AUDIT_EXPORT_PATH, withQuery } from "@/lib/audit/audit-path";
import { buttonClass } from "../ui/button";
import { Panel } from "../ui/panel";
import { EventSentence } from "./event-sentence";

interface Props {
  filter: AuditFilter;
  entries: readonly AuditEntry[];
}

export function AuditEvents({ filter, entries }: Props): ReactNode {
  const downloads = AUDIT_FORMAT_IDS.map((format) => (
    <a
      key={format}
      href={withQuery(AUDIT_EXPORT_PATH, { ...filter, format })}
      download
      className={buttonClass({ size: "small", className: "text-ink" })}
    >
      <Download className="size-3.5" />
      <span className="sr-only">Export as </span>
      {AUDIT_FORMATS[format].label}
    </a>
  ));
  return (
    <Panel title="Events" aside={downloads}>
      <ol className="divide-y">
        {entries.map(({ id, at, actor, event, design }) => (
          <li key={id} className="flex gap-x-4 px-3.5 py-2 max-sm:flex-col sm:items-baseline">
            <time dateTime={at.toISOString()} className="shrink-0 text-muted text-xs tabular-nums">
              {at.toISOString().slice(0, 19).replace("T", " ")} UTC
            </time>
            <EventSentence who={actor.name} event={event} design={design} />
            <code className="ml-auto shrink-0 text-muted text-xs max-lg:hidden">
              {event.action}
            </code>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
