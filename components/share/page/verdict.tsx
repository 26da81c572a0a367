import { dequal } from "dequal";
import type { ReactNode } from "react";
import type { Content } from "@/lib/formats/content";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import type { SharedResults } from "@/lib/server/share/shared-results";
import { Badge } from "../../ui/badge";
import { VERDICT_LOOKS } from "../../versions/version-badges";

const EVIDENCE: Record<SharedResults["evidence"], string> = {
  checks: "checks. No behaviour case was run",
  recorded: "checks, and behaviour cases graded on recorded output",
  model: "checks, and behaviour cases run on a model",
};

/** The verdict, its evidence, and whether it is about what the guest is looking at. */
export function Verdict({ page, content }: { page: SharedPage; content: Content }): ReactNode {
  const { results } = page;
  if (!results) return <p className="text-muted">It has not been evaluated.</p>;
  const { version, verdict, evidence, isOfThis } = results;
  const look = verdict && VERDICT_LOOKS[verdict];
  const isCurrent = isOfThis && dequal(content, page.content);
  return (
    <div className="flex flex-col items-start gap-1.5">
      <p className="flex flex-wrap items-center gap-2">
        <Badge tint={look?.tint}>{look?.label ?? "No verdict"}</Badge> Version {version}
      </p>
      <p className="text-muted text-xs">
        Evidence: {EVIDENCE[evidence]}.{!isCurrent && " The draft has changed since."}
      </p>
    </div>
  );
}
