import type { ReactNode } from "react";
import type { InstallationRow } from "@/lib/server/install/list-installations";
import { Badge } from "../ui/badge";

export function InstalledVersion({
  version,
  live,
  isTesting,
  isBehind,
}: InstallationRow): ReactNode {
  if (version === null) return <Badge tint="accent">Draft</Badge>;
  return (
    <>
      <Badge tint={version === live ? "good" : "neutral"}>
        v{version}
        {version === live && " live"}
      </Badge>
      {isTesting && <Badge tint="warn">In testing</Badge>}
      {isBehind && <Badge tint="warn">Live is v{live}</Badge>}
    </>
  );
}
