import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  FlaskConical,
  type LucideIcon,
  Radio,
} from "lucide-react";
import type { ReactNode } from "react";
import { STAGE_LABELS, type Stage } from "@/lib/release/stage";
import { Badge, type Tint } from "../ui/badge";

export const STAGE_LOOKS: Record<Stage, { icon: LucideIcon; tint: Tint }> = {
  draft: { icon: CircleDashed, tint: "neutral" },
  testing: { icon: FlaskConical, tint: "warn" },
  "needs-work": { icon: CircleAlert, tint: "bad" },
  ready: { icon: CircleCheck, tint: "accent" },
  published: { icon: Radio, tint: "good" },
};

export function StageBadge({ stage }: { stage: Stage }): ReactNode {
  const { icon: Icon, tint } = STAGE_LOOKS[stage];
  return (
    <Badge tint={tint}>
      <Icon />
      {STAGE_LABELS[stage]}
    </Badge>
  );
}
