import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  FlaskConical,
  Hourglass,
  type LucideIcon,
  Radio,
} from "lucide-react";
import type { ReactNode } from "react";
import { STAGE_LABELS, type Stage } from "@/lib/release/stage";
import { Badge, type Tint } from "../ui/badge";

const STAGE_LOOKS: Record<Stage, { icon: LucideIcon; tint: Tint }> = {
  draft: { icon: CircleDashed, tint: "neutral" },
  testing: { icon: FlaskConical, tint: "warn" },
  "needs-work": { icon: CircleAlert, tint: "bad" },
  ready: { icon: CircleCheck, tint: "accent" },
  published: { icon: Radio, tint: "good" },
};

interface Props {
  stage: Stage;
  /** It has passed, and the approval policy keeps it from being published. */
  isHeld?: boolean;
}

export function StageBadge({ stage, isHeld }: Props): ReactNode {
  if (stage === "ready" && isHeld) {
    return (
      <Badge tint="warn">
        <Hourglass />
        Needs approval
      </Badge>
    );
  }
  const { icon: Icon, tint } = STAGE_LOOKS[stage];
  return (
    <Badge tint={tint}>
      <Icon />
      {STAGE_LABELS[stage]}
    </Badge>
  );
}
