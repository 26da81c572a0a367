import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { plural } from "@/lib/text/plural";
import { JobProgress } from "../job/job-progress";
import { jobQuery } from "../job/queries";
import { Callout } from "../ui/callout";
import { OutcomeNotes } from "./outcome-notes";
import { DRIFT_KEY } from "./queries";

/** The import of a folder's new files. When it is over, the files themselves are the list of results. */
export function ImportProgress({ id }: { id: string }): ReactNode {
  const { data: job } = useQuery(jobQuery(id));
  const queryClient = useQueryClient();
  const router = useRouter();
  const isOver = job !== undefined && job.status !== "running";
  useEffect(() => {
    if (!isOver) return;
    void queryClient.invalidateQueries({ queryKey: DRIFT_KEY });
    router.refresh();
  }, [isOver, queryClient, router]);

  if (job?.status !== "done") return <JobProgress id={id} />;
  const created = job.outcomes.filter(({ result }) => result === "created").length;
  const known = job.outcomes.length - created;
  return (
    <Callout tone="good">
      <output>
        Imported {plural(created, "design")}
        {known > 0 && `, and matched ${known} that the studio had`}.
      </output>
      <OutcomeNotes outcomes={job.outcomes} />
    </Callout>
  );
}
