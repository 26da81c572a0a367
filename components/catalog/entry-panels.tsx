import type { ReactNode } from "react";
import { ENTRY_NOUNS, type EntryKey, permissionFor } from "@/lib/catalog/entry";
import type { CatalogPage } from "@/lib/server/catalog/get-catalog";
import { plural } from "@/lib/text/plural";
import { IfMay } from "../account/me";
import { Badge } from "../ui/badge";
import { Button, ButtonLink } from "../ui/button";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { refreshServerAction } from "./actions";
import { useRestore } from "./archive-dialog";
import { editPath } from "./kinds";

const ROW = "flex flex-wrap items-center gap-x-2 gap-y-1 px-3.5 py-2";

type Props = Pick<CatalogPage, "servers" | "folders" | "origins" | "archived"> & {
  onArchive: (entry: EntryKey) => void;
};

/** The servers and folders that capabilities come from, and what has been taken out. */
export function EntryPanels({ servers, folders, origins, archived, onArchive }: Props): ReactNode {
  const restore = useRestore();
  const archiveButton = (entry: EntryKey) => (
    <Button size="small" aria-label={`Archive ${entry.name}`} onClick={() => onArchive(entry)}>
      Archive
    </Button>
  );
  return (
    <>
      {servers.length + folders.length + origins.length > 0 && (
        <Panel title="Servers and folders">
          <ul className="divide-y">
            {servers.map(({ name, isLocal, tools, listedAt, hasFailed }) => (
              <li key={name} className={ROW}>
                <Link href={`/catalog?q=mcp__${name}__`} className="link font-medium">
                  {name}
                </Link>
                <Badge>{isLocal ? "Local command" : "HTTP"}</Badge>
                {hasFailed && <Badge tint="bad">Last refresh failed</Badge>}
                <span className="mr-auto text-muted text-xs">
                  {plural(tools, "tool")}, listed <TimeAgo at={listedAt} />
                </span>
                <IfMay to="administer">
                  <RefreshButton name={name} />
                  <ButtonLink
                    size="small"
                    aria-label={`Edit ${name}`}
                    href={editPath("server", name)}
                  >
                    Edit
                  </ButtonLink>
                  {archiveButton({ kind: "server", name })}
                </IfMay>
              </li>
            ))}
            {folders.map((name) => (
              <li key={name} className={ROW}>
                <span className="wrap-anywhere font-medium">{name}</span>
                <span className="mr-auto text-muted text-xs">Skills folder</span>
                <IfMay to="administer">{archiveButton({ kind: "folder", name })}</IfMay>
              </li>
            ))}
            {origins.map((name) => (
              <li key={`origin ${name}`} className={ROW}>
                <span className="wrap-anywhere font-medium">{name}</span>
                <span className="mr-auto text-muted text-xs">Allowed source of skills</span>
                <IfMay to="administer">{archiveButton({ kind: "origin", name })}</IfMay>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {archived.length > 0 && (
        <Panel title="Archived">
          <ul className="divide-y">
            {archived.map((entry) => (
              <li key={`${entry.kind} ${entry.name}`} className={ROW}>
                <span className="wrap-anywhere font-medium">{entry.name}</span>
                <span className="mr-auto text-muted text-xs">{ENTRY_NOUNS[entry.kind]}</span>
                <IfMay to={permissionFor(entry.kind)}>
                  <Button
                    size="small"
                    aria-label={`Restore ${entry.name}`}
                    onClick={() => restore(entry)}
                  >
                    Restore
                  </Button>
                </IfMay>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

function RefreshButton({ name }: { name: string }): ReactNode {
  const refreshing = useAction(refreshServerAction, {
    onDone({ added, removed }) {
      const gone = removed.length > 0 ? ` Gone: ${removed.join(", ")}.` : "";
      toast.success(`Refreshed ${name}: ${plural(added.length, "new tool")}.${gone}`);
    },
  });
  return (
    <Button
      size="small"
      aria-label={`Refresh ${name}`}
      busy={refreshing.isPending}
      onClick={() => refreshing.mutate({ name })}
    >
      Refresh
    </Button>
  );
}
