import path from "node:path";
import { fileURLToPath } from "node:url";
import { isGitAddress, plainAddress } from "@/lib/team/skills/skill-origin";
import { studioMode } from "../../account/studio-mode";
import { readEntries } from "../../catalog/entries";
import type { Db } from "../../database/client";
import { isInside, realPathOf } from "../../disk/confine";
import { expandHome } from "../../disk/expand-home";
import { skillsFolder } from "../installed-skills";

/** Whether Muster may read a folder or a Git address with this machine's rights. */
export type Allows = (place: string) => boolean;

/**
 * A design's text names its skills' sources, and editors write that text. So once a studio has
 * accounts, a source must lie under one that an owner allowed. Alone, the author is the owner.
 */
export async function allowedSources(db: Db): Promise<Allows> {
  if (!studioMode().isTeam && (await db.user.count()) === 0) return () => true;
  const entries = [...(await readEntries(db, "origin")), ...(await readEntries(db, "folder"))];
  const allowed = [skillsFolder(), ...entries.map(({ name }) => name)];
  return (place) => allowed.some((prefix) => covers(prefix, place));
}

/** The full path that a path or a `file://` address means. Null for another machine. */
export function localPathOf(place: string): string | null {
  if (!isGitAddress(place)) return path.resolve(skillsFolder(), expandHome(place));
  return /^file:/i.test(place) ? path.resolve(fileURLToPath(place)) : null;
}

function covers(prefix: string, place: string): boolean {
  const [folder, wanted] = [localPathOf(prefix), localPathOf(place)];
  if (folder !== null && wanted !== null) {
    const [outer, inner] = [realPathOf(folder), realPathOf(wanted)];
    return outer === inner || isInside(outer, inner);
  }
  const address = `${plainAddress(place)}/`.toLowerCase();
  const isDirect = folder === null && wanted === null && !address.includes("/../");
  return isDirect && address.startsWith(`${plainAddress(prefix)}/`.toLowerCase());
}
