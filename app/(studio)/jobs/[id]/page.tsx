import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { JobProgress } from "@/components/job/job-progress";
import { Page, PageHeader } from "@/components/ui/page";
import { testPath } from "@/lib/behaviour/results/test-path";
import { getJob } from "@/lib/server/job/get-job";
import { plural } from "@/lib/text/plural";

const VERBS = {
  import: "Import",
  evaluate: "Evaluate",
  publish: "Publish",
  recheck: "Recheck",
  test: "Test",
  edit: "Edit",
  undo: "Undo the edit of",
};

export const metadata: Metadata = { title: "Job" };

export default async function JobPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const job = await load(getJob, await params);
  if (job.test) redirect(testPath(job.test, job.test.run));
  if (job.kind === "analyse") redirect("/roster/evolution");
  const noun = job.kind === "edit" || job.kind === "undo" ? "draft" : "design";
  return (
    <Page>
      <PageHeader title={`${VERBS[job.kind]} ${plural(job.total, noun)}`} />
      <JobProgress key={job.id} id={job.id} initial={job} />
    </Page>
  );
}
