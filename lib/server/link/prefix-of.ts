import type { Target } from "@/lib/ship/target";
import { portablePath } from "../disk/collect-files";

/** What the absolute paths of a folder's files start with, as an import records them. */
export function prefixOf({ address }: Pick<Target, "address">): string {
  return portablePath(address).replace(/\/?$/, "/");
}
