import type { UseMutationResult } from "@tanstack/react-query";
import { fail, type Result } from "@/lib/result";
import { type ActionOptions, useAction } from "../use-action";
import { useOpenDesign } from "./draft-provider";

/** An action on the draft, which must first have received every keystroke. */
export function useSavedAction<Input, Output>(
  action: (input: Input) => Promise<Result<Output>>,
  options?: ActionOptions<Input, Output>,
): UseMutationResult<Output, Error, Input> {
  const { autosave } = useOpenDesign();
  return useAction(
    async (input: Input) =>
      (await autosave.flush())
        ? action(input)
        : fail("unavailable", "Your latest edits are not saved yet.", "Try again once they are."),
    options,
  );
}
