"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Target } from "@/lib/ship/target";
import { IfMay } from "../account/me";
import { ImportProgress } from "./import-progress";
import { LinkOffer } from "./link-offer";
import { statusQuery } from "./queries";
import { StatusPending } from "./status-pending";
import { TargetDrift } from "./target-drift";
import { UnlinkButton } from "./unlink-button";
import { useDiskFocus } from "./use-disk-focus";

/** Whether a target's files are in step with the studio, and the means to make them so. */
export function FolderStatus({ target }: { target: Target }): ReactNode {
  const [jobId, setJobId] = useState<string | null>(null);
  const { data, error } = useQuery(statusQuery({ target: target.name }));
  useDiskFocus();
  const [status] = data ?? [];
  const isEmpty = status && !status.error && status.files.length === 0 && !target.isLinked;
  return (
    <>
      {target.kind === "folder" && !target.isLinked && (
        <IfMay to="administer">
          <LinkOffer target={target} onImport={setJobId} />
        </IfMay>
      )}
      {jobId && <ImportProgress key={jobId} id={jobId} />}
      {(!status || error) && <StatusPending error={error} />}
      {status && !isEmpty && (
        <TargetDrift
          title={target.isLinked ? "Linked files" : "Files"}
          status={status}
          onImport={setJobId}
          aside={
            target.isLinked && (
              <IfMay to="administer">
                <UnlinkButton target={target} />
              </IfMay>
            )
          }
        />
      )}
    </>
  );
}
