import { History as HistoryIcon } from "lucide-react";
import type { ReactNode } from "react";
import { type DesignAddress, designPath } from "@/lib/design/design-kind";
import type { VersionRow } from "@/lib/server/version/list-versions";
import { Link } from "../ui/link";
import { EmptyState } from "../ui/page";
import { Panel } from "../ui/panel";
import { VersionLine } from "./version-line";

export function History({
  design,
  versions,
}: {
  design: DesignAddress;
  versions: VersionRow[];
}): ReactNode {
  if (versions.length === 0) {
    return (
      <EmptyState
        icon={HistoryIcon}
        title="No versions yet"
        text="Build a version to freeze the draft. A version is what gets evaluated, published and exported."
      />
    );
  }
  const compare = (
    <Link href={designPath(design, "/compare")} className="link">
      Compare any two
    </Link>
  );
  return (
    <Panel title="History" aside={compare}>
      <ol className="divide-y">
        {versions.map((version) => (
          <li key={version.number} className="px-3.5 py-2.5">
            <VersionLine design={design} version={version} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
