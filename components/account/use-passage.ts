import { useMutation } from "@tanstack/react-query";
import type { Action } from "../door";
import { unwrap } from "../use-action";

interface Passage<Input> {
  go(input: Input): void;
  isBusy: boolean;
  error: Error | null;
}

/** For an action that signs in or out. It loads a whole new page, so nothing cached crosses over. */
export function usePassage<Input>(action: Action<Input, null>, to: string): Passage<Input> {
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: (input: Input) => unwrap(action(input)),
    // The browser carries a fragment through the redirect here, and never tells the server.
    onSuccess: () => window.location.replace(to + window.location.hash),
  });
  return { go: mutate, isBusy: isPending || isSuccess, error };
}
