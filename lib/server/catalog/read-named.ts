import type { Capability } from "@/lib/catalog/capability";
import { covers, kindOf } from "@/lib/catalog/gaps/capability-id";
import { mentionedNames } from "@/lib/catalog/gaps/gap-report";
import { toolNeedsIn } from "@/lib/catalog/gaps/tool-needs";
import { HOST_CAPABILITIES } from "@/lib/catalog/host-capabilities";
import type { Content } from "@/lib/formats/content";
import type { Db } from "../database/client";
import { readCatalog } from "./read-catalog";

/** The capabilities that a design names. Most name none, and then nothing is read. */
export async function readNamed(db: Db, content: Content): Promise<Capability[]> {
  const names = toolNeedsIn(content).flatMap(({ needs }) => mentionedNames(needs));
  const areHosts = names.every((name) => kindOf(name) === "host");
  const catalog = areHosts ? HOST_CAPABILITIES : await readCatalog(db);
  return catalog.filter(({ id }) => names.some((name) => covers(name, id)));
}
