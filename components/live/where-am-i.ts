import type { Where } from "@/lib/live/where";
import { linkPath } from "./call-route";

/** The field that has the cursor, or else the source or the design's tab. */
export function whereAmI(pathname: string): Where {
  const focused = document.activeElement;
  const field = focused?.closest<HTMLElement>("[data-field]");
  const label = field?.querySelector(":scope > div > :is(label, span)")?.textContent;
  if (label) return { label: label.slice(0, 80), field: field.dataset.field ?? null };
  if (focused?.closest(".monaco-editor")) return { label: "Source", field: null };
  if (linkPath(pathname)) return { label: "Shared page", field: null };
  const [, , , tab = "edit"] = pathname.split("/");
  return { label: tab.charAt(0).toUpperCase() + tab.slice(1).replace("-", " "), field: null };
}
