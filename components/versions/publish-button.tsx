"use client";

import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { usePublish } from "./use-release-steps";

export function PublishButton({ slug, version }: { slug: string; version: number }): ReactNode {
  const { mutate, isPending } = usePublish();
  return (
    <Button size="small" busy={isPending} onClick={() => mutate({ slug, version })}>
      Publish v{version}
    </Button>
  );
}
