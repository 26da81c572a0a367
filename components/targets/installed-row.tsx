import type { ComponentProps, ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { InstallationRow } from "@/lib/server/install/list-installations";
import { installLive } from "@/lib/ship/placement";
import type { ShipRequest } from "@/lib/ship/plan";
import { InstalledVersion } from "../ship/installed-version";
import { retreatsFrom } from "../ship/retreats-from";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { Menu } from "../ui/menu";
import { TimeAgo } from "../ui/time-ago";
import { describeHosts } from "./kinds";

interface Props {
  installed: InstallationRow;
  /** Null for a viewer who may change nothing. */
  box: ComponentProps<"input"> | null;
  onAsk: (request: ShipRequest) => void;
}

export function InstalledRow({ installed, box, onAsk }: Props): ReactNode {
  const { slug, kind, formats, installedBy, installedAt } = installed;
  return (
    <li aria-label={slug} className="flex items-center gap-3 px-3.5 py-2">
      {box && <input {...box} aria-label={`Select ${slug}`} />}
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
        <Link href={designPath(installed, "/ship")} className="group min-w-0 flex-1 basis-56">
          <span className="flex items-center gap-2">
            <span className="truncate font-medium group-hover:underline">{slug}</span>
            {kind === "team" && <Badge>Team</Badge>}
            {installed.isArchived && <Badge>Archived</Badge>}
          </span>
          <span className="block truncate text-muted text-xs">
            {describeHosts({ hosts: formats })} · {installedBy}, <TimeAgo at={installedAt} />
          </span>
        </Link>
        <span className="flex flex-wrap items-center gap-2">
          <InstalledVersion {...installed} />
          {box && installed.isBehind && (
            <Button
              size="small"
              aria-label={`Upgrade ${slug}`}
              onClick={() => onAsk(installLive([installed]))}
            >
              Upgrade
            </Button>
          )}
        </span>
      </div>
      {box && <Menu label={`Actions for ${slug}`} items={retreatsFrom(installed, onAsk)} />}
    </li>
  );
}
