import { useEffect } from "react";
import type { MenuItem } from "../ui/menu";

export interface PageCommand extends MenuItem {
  /** Offered only once something is typed. */
  isMinor?: boolean;
}

const offered = new Set<readonly PageCommand[]>();

/** Offers a page's own actions in the command palette while the page is shown. */
export function usePageCommands(commands: readonly PageCommand[]): void {
  useEffect(() => {
    offered.add(commands);
    return () => void offered.delete(commands);
  }, [commands]);
}

export function pageCommands(): PageCommand[] {
  const all = [...offered].flat();
  return [...all.filter(({ isMinor }) => !isMinor), ...all.filter(({ isMinor }) => isMinor)];
}
