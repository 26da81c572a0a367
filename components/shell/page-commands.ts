import { useEffect } from "react";
import type { MenuItem } from "../ui/menu";

let offered: readonly MenuItem[] = [];

/** Offers a page's own actions in the command palette while the page is shown. */
export function usePageCommands(commands: readonly MenuItem[]): void {
  useEffect(() => {
    offered = commands;
    return () => {
      offered = [];
    };
  }, [commands]);
}

export function pageCommands(): readonly MenuItem[] {
  return offered;
}
