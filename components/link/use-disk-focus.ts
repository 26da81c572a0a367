import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { DRIFT_KEY } from "./queries";

/** Whoever comes back from an editor or a terminal has probably changed a file. */
export function useDiskFocus(): void {
  const queryClient = useQueryClient();
  useEffect(() => {
    const readAgain = (): void => void queryClient.invalidateQueries({ queryKey: DRIFT_KEY });
    window.addEventListener("focus", readAgain);
    return () => window.removeEventListener("focus", readAgain);
  }, [queryClient]);
}
