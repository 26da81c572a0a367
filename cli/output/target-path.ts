import path from "node:path";
import type { Target } from "@/lib/ship/target";
import { shownPath } from "./shown-path";

/** A file of a target, as every command shows paths. A gateway's are its own. */
export function pathAt({ kind, address }: Target, file: string): string {
  return kind === "gateway" ? file : shownPath(path.join(address, file));
}
