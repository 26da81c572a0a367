import type { UseMutationResult } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { Action } from "../door";
import { useAction } from "../use-action";

/** Queues a job, and goes to its page. */
export function useStartJob<Input>(
  action: Action<Input, { jobId: string }>,
): UseMutationResult<{ jobId: string }, Error, Input> {
  const router = useRouter();
  return useAction(action, { onDone: ({ jobId }) => router.push(`/jobs/${jobId}`) });
}
