import type { ReactNode } from "react";
import type { ReviewState } from "@/lib/review/review-state";
import { Badge, type Tint } from "../ui/badge";

const LOOKS: Record<ReviewState, { label: string; tint: Tint }> = {
  waiting: { label: "In review", tint: "accent" },
  changes: { label: "Changes requested", tint: "warn" },
  approved: { label: "Approved", tint: "good" },
  failed: { label: "Did not pass", tint: "bad" },
  published: { label: "Published", tint: "good" },
  superseded: { label: "Overtaken", tint: "neutral" },
  withdrawn: { label: "Withdrawn", tint: "neutral" },
};

export function StateBadge({ state }: { state: ReviewState }): ReactNode {
  return <Badge tint={LOOKS[state].tint}>{LOOKS[state].label}</Badge>;
}
