import type { ReactNode } from "react";
import { type DesignAddress, designPath } from "@/lib/design/design-kind";
import type { VersionRow } from "@/lib/server/version/list-versions";
import { Link } from "../ui/link";
import { TimeAgo } from "../ui/time-ago";
import { VersionActions } from "./version-actions";
import { VersionBadges } from "./version-badges";

export function VersionLine({
  design,
  version,
}: {
  design: DesignAddress;
  version: VersionRow;
}): ReactNode {
  const { number, note, author, createdAt } = version;
  return (
    <div className="flex flex-wrap items-center gap-3">
      <div className="min-w-0 flex-1 basis-56">
        <div className="flex flex-wrap items-center gap-2">
          <Link
            href={designPath(design, `/versions/${number}`)}
            className="font-semibold hover:underline"
          >
            Version {number}
          </Link>
          <VersionBadges {...version} />
        </div>
        <p className="wrap-anywhere mt-0.5 text-muted text-xs">
          {note && <span className="text-ink">{note} · </span>}
          {author}, <TimeAgo at={createdAt} />
          {number > 1 && (
            <>
              {" · "}
              <Link
                href={designPath(design, `/compare?from=${number - 1}&to=${number}`)}
                className="link"
              >
                What changed
              </Link>
            </>
          )}
        </p>
      </div>
      <VersionActions {...version} />
    </div>
  );
}
