import type { AnyFormatId } from "@/lib/formats/format-id";
import { saveTarget } from "@/lib/server/target/save-target";
import type { Target } from "@/lib/ship/target";
import { must, owner, scratchFolder } from "./studio";

/** A target on an empty folder of its own. */
export async function folderTarget(hosts: AnyFormatId[] = ["claude"]): Promise<Target> {
  return must(await saveTarget(owner, { kind: "folder", address: scratchFolder(), hosts }));
}
