import type { ReactNode } from "react";
import { explainEvidence } from "@/lib/release/judgement";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { Badge } from "../../ui/badge";
import { lookOf } from "../../versions/version-badges";

/** The verdict, its evidence, and whether it is about what the guest is looking at. */
export function Verdict({ page }: { page: SharedPage }): ReactNode {
  const { results } = page;
  if (!results) return <p className="text-muted">It has not been evaluated.</p>;
  const { version, isOfThis } = results;
  const look = lookOf(results);
  return (
    <div className="flex flex-col items-start gap-1.5">
      <p className="flex flex-wrap items-center gap-2">
        <Badge tint={look.tint}>{look.label}</Badge> Version {version}
      </p>
      <p className="text-muted text-xs">
        {explainEvidence(results)}
        {!isOfThis && " The draft has changed since."}
      </p>
    </div>
  );
}
