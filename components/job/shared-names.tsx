import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { JobReport } from "@/lib/server/job/get-job";
import { sharedNamesQuery } from "../bulk/queries";
import { SharedNamesNotice } from "../bulk/shared-names-notice";

/** Offers new names where a job could not adopt, pass or publish agents for want of them. */
export function SharedNames({ outcomes }: Pick<JobReport, "outcomes">): ReactNode {
  const slugs = outcomes.filter(({ notes }) => notes.length > 0).map(({ slug }) => slug);
  const { data: count = 0 } = useQuery({ ...sharedNamesQuery(slugs), enabled: slugs.length > 0 });
  return <SharedNamesNotice count={count} slugs={slugs} />;
}
