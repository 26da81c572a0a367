import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { fail, ok, type Result } from "@/lib/result";
import type { Origin } from "@/lib/team/skills/skill-origin";
import { type Allows, localPathOf } from "./allowed-sources";
import type { WantedSkill } from "./find-in-tree";
import { folderTree } from "./folder-tree";
import type { OpenRepository } from "./git-tree";
import { hubTree } from "./hub-tree";
import { takeSkill } from "./take-skill";
import type { SkillFolder, Tree } from "./tree";

export type NamedOrigin = Exclude<Origin, { kind: "here" }>;

export interface Reach {
  allows: Allows;
  open: OpenRepository;
}

export async function readAtOrigin(
  origin: NamedOrigin,
  wanted: WantedSkill,
  reach: Reach,
): Promise<Result<SkillFolder>> {
  const tree = await treeAt(origin, reach);
  if (!tree.ok) return tree;
  // A source that is one skill was named for that skill, whatever it calls itself.
  const isOneSkill = origin.kind === "hub" || (origin.kind === "folder" && wanted.skillPath === "");
  return takeSkill(tree.value, isOneSkill ? { ...wanted, skillPath: "SKILL.md" } : wanted);
}

/** GitHub and the hub are open to all, without credentials. Any other place must be allowed. */
async function treeAt(origin: NamedOrigin, { allows, open }: Reach): Promise<Result<Tree>> {
  if (origin.kind === "hub") return hubTree(origin.slug);
  if (origin.kind === "github") {
    const site = (process.env.MUSTER_GITHUB_URL || "https://github.com").replace(/\/$/, "");
    const address = `${site}/${origin.repository}.git`;
    return open({ address, ref: origin.ref, signsIn: allows(address) });
  }

  const [place, ref] = origin.kind === "git" ? [origin.address, origin.ref] : [origin.path, null];
  if (!allows(place)) {
    return fail(
      "forbidden",
      "No owner has allowed Muster to read this source.",
      "An owner can, with “Allow a source” among the catalog's skills.",
    );
  }
  const local = localPathOf(place);
  if (local === null) return open({ address: place, ref, signsIn: true });
  if (origin.kind === "folder" && !isBare(local)) return ok(folderTree(local));
  return open({ address: pathToFileURL(local).href, ref, signsIn: true });
}

function isBare(folder: string): boolean {
  return ["HEAD", "objects"].every((name) => fs.existsSync(path.join(folder, name)));
}
