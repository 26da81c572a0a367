"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { statusQuery } from "./queries";
import { StatusPending } from "./status-pending";
import { TargetDrift } from "./target-drift";
import { useDiskFocus } from "./use-disk-focus";

/** One design's files at each target that has it. */
export function DesignDrift({ slug }: { slug: string }): ReactNode {
  const { data, error } = useQuery(statusQuery({ slug }));
  useDiskFocus();
  if (error) return <StatusPending error={error} />;
  return data?.map((status) => (
    <TargetDrift
      key={status.target.id}
      title={`Files at ${status.target.name}`}
      status={status}
      slug={slug}
    />
  ));
}
