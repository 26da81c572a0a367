"use client";

import { type ReactNode, useState } from "react";
import { PlanDialog } from "./plan-dialog";

interface Props {
  slug: string;
  targets: readonly string[];
  onClose: () => void;
}

/** Brings one design's targets to its live version, a plan at a time. */
export function UpgradeDialog({ slug, targets, onClose }: Props): ReactNode {
  // The page's own list shrinks as each is upgraded.
  const [[target, ...rest], setQueue] = useState(targets);
  if (!target) return null;
  return (
    <PlanDialog
      key={target}
      target={{ name: target }}
      request={{ action: "install", designs: [{ slug }] }}
      next={rest[0] ? { label: `Next: ${rest[0]}`, run: () => setQueue(rest) } : undefined}
      onClose={onClose}
    />
  );
}
