import type { ReactNode } from "react";
import type { DriftSummary } from "@/lib/ship/drift";
import { plural } from "@/lib/text/plural";
import { Badge } from "../ui/badge";

export function DriftBadge({ files, drifted, isUnreadable, tally }: DriftSummary): ReactNode {
  if (isUnreadable) return <Badge tint="bad">Cannot be read</Badge>;
  if (files === 0) return null;
  if (drifted === 0) return <Badge tint="good">In step</Badge>;
  return (
    <span title={tally} className="flex">
      <Badge tint="warn">{plural(drifted, "file")} drifted</Badge>
    </span>
  );
}
