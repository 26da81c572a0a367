import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { describeFailure, type Result } from "@/lib/result";
import { toast } from "./ui/toast";

const NO_ANSWER = "The studio did not answer. Check that it is still running, then try again.";

/** The value of a result, for React Query, which wants failures thrown. */
export async function unwrap<T>(pending: Promise<Result<T>>): Promise<T> {
  const result = await pending.catch(() => {
    throw new Error(NO_ANSWER);
  });
  if (!result.ok) throw new Error(describeFailure(result.error));
  return result.value;
}

export interface ActionOptions<Input, Output> {
  onDone?: (output: Output, input: Input) => void;
  /** The caller shows the error beside its cause, so no toast is needed. */
  inlineError?: boolean;
}

/** Runs a write, then has everything on the page read again. */
export function useAction<Input, Output>(
  action: (input: Input) => Promise<Result<Output>>,
  { onDone, inlineError }: ActionOptions<Input, Output> = {},
): UseMutationResult<Output, Error, Input> {
  const router = useRouter();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (input) => unwrap(action(input)),
    onSuccess: (output, input) => onDone?.(output, input),
    onError: (error) => !inlineError && toast.error(error.message),
    onSettled: () => {
      router.refresh();
      return queryClient.invalidateQueries();
    },
  });
}
