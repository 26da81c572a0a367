import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { fail, type Result } from "@/lib/result";
import type { Origin } from "@/lib/team/skills/skill-origin";
import { type Allows, localPathOf } from "./allowed-sources";
import type { WantedSkill } from "./find-in-tree";
import { folderTree } from "./folder-tree";
import { type Repository, withGitTree } from "./git-tree";
import { hubTree } from "./hub-tree";
import { takeSkill } from "./take-skill";
import type { SkillFolder } from "./tree";

export type NamedOrigin = Exclude<Origin, { kind: "here" }>;

/** GitHub and the hub are open to all, without credentials. Any other place must be allowed. */
export async function readAtOrigin(
  origin: NamedOrigin,
  wanted: WantedSkill,
  allows: Allows,
): Promise<Result<SkillFolder>> {
  switch (origin.kind) {
    case "hub": {
      const tree = await hubTree(origin.slug);
      return tree.ok ? takeSkill(tree.value, { ...wanted, skillPath: "SKILL.md" }) : tree;
    }
    case "github": {
      const site = (process.env.MUSTER_GITHUB_URL || "https://github.com").replace(/\/$/, "");
      const address = `${site}/${origin.repository}.git`;
      return fromGit({ address, ref: origin.ref, signsIn: allows(address) }, wanted);
    }
    case "git": {
      if (!allows(origin.address)) return notAllowed();
      const local = localPathOf(origin.address);
      const address = local === null ? origin.address : pathToFileURL(local).href;
      return fromGit({ address, ref: origin.ref, signsIn: true }, wanted);
    }
    case "folder":
      return allows(origin.path)
        ? fromFolder(localPathOf(origin.path) ?? "", wanted)
        : notAllowed();
  }
}

function fromFolder(folder: string, wanted: WantedSkill): Promise<Result<SkillFolder>> {
  const has = (name: string): boolean => fs.existsSync(path.join(folder, name));
  if (has("HEAD") && has("objects")) {
    return fromGit({ address: pathToFileURL(folder).href, ref: null, signsIn: true }, wanted);
  }
  // A folder that is a skill was named for that skill, whatever it calls itself.
  const isTheSkill = has("SKILL.md") && (wanted.skillPath === "" || !has(wanted.skillPath));
  return takeSkill(folderTree(folder), isTheSkill ? { ...wanted, skillPath: "SKILL.md" } : wanted);
}

async function fromGit(repository: Repository, wanted: WantedSkill): Promise<Result<SkillFolder>> {
  const taken = await withGitTree(repository, (tree) => takeSkill(tree, wanted));
  return taken.ok ? taken.value : taken;
}

function notAllowed(): Result<never> {
  return fail(
    "forbidden",
    "No owner has allowed Muster to read this source.",
    "An owner can, with “Allow a skill source” in the catalog.",
  );
}
