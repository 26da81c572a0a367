"use client";

import type { ReactNode } from "react";
import { type DesignAddress, designPath } from "@/lib/design/design-kind";
import { reviewPath } from "@/lib/review/review-path";
import { type Approval, holdOf } from "@/lib/review/tally";
import { useMe } from "../account/me";
import { Button, ButtonLink } from "../ui/button";
import { usePublish } from "./use-release-steps";

interface Props {
  design: DesignAddress;
  version: number;
  approval: Approval | null;
  /** In a list of designs, where it is small and names its version. */
  isListed?: boolean;
}

/** For a version that passed. Where the policy holds it back, it says why and leads to the review. */
export function PublishButton({ design, version, approval, isListed }: Props): ReactNode {
  const { may } = useMe();
  const { mutate, isPending } = usePublish();
  const size = isListed ? "small" : "normal";
  const hold = approval && holdOf(approval.tally);
  if (hold) {
    const href =
      approval.review?.version === version
        ? reviewPath(approval.review.id)
        : isListed && designPath(design);
    return href ? (
      <ButtonLink size={size} href={href}>
        {hold.label}
      </ButtonLink>
    ) : (
      <span className="self-center text-muted text-xs">{hold.label}</span>
    );
  }
  if (!may("publish")) return null;
  return (
    <Button size={size} busy={isPending} onClick={() => mutate({ slug: design.slug, version })}>
      {isListed ? `Publish v${version}` : "Publish"}
    </Button>
  );
}
