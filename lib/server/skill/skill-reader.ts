import fs from "node:fs";
import { convertContent } from "@/lib/formats/convert";
import { encodeFile } from "@/lib/formats/encoding";
import type { SourceFile } from "@/lib/formats/source-file";
import { fail, type Result } from "@/lib/result";
import type { Skill } from "@/lib/team/member";
import { describeOrigin, type Origin, originOf } from "@/lib/team/skills/skill-origin";
import { findSkills } from "../catalog/find-skills";
import type { Db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { lockedSource } from "./locked-skills";
import type { NeededSkill } from "./needed-skills";
import { folderFor } from "./skill-header";
import { allowedSources } from "./source/allowed-sources";
import { folderTree } from "./source/folder-tree";
import { type OpenRepository, withRepositories } from "./source/git-tree";
import { memoryTree } from "./source/memory-tree";
import { readAtOrigin } from "./source/read-at-origin";
import { takeSkill } from "./source/take-skill";
import type { SkillFolder } from "./source/tree";

/** `source` is where it was looked for, in words. */
export interface SkillReading {
  source: string | null;
  folder: Result<SkillFolder>;
}

export type SkillReader = (skill: NeededSkill, origin: Origin) => Promise<SkillReading>;

/** Lends a reader of skills, which reads each source once, and nothing until it is asked. */
export function withSkillReader<T>(db: Db, use: (read: SkillReader) => Promise<T>): Promise<T> {
  return withRepositories((open) => {
    let reader: Promise<SkillReader> | undefined;
    const readings = new Map<string, SkillReading>();
    return use(async (skill, origin) => {
      reader ??= skillReader(db, open);
      const key = JSON.stringify([skill.id, skill.skillPath, skill.bundled, origin]);
      const reading = readings.get(key) ?? (await (await reader)(skill, origin));
      readings.set(key, reading);
      return reading;
    });
  });
}

async function skillReader(db: Db, open: OpenRepository): Promise<SkillReader> {
  const allows = await allowedSources(db);
  const { skills: known } = await findSkills(db);

  return async (skill, origin) => {
    const { id } = skill;
    const copy = known.find(
      (one) => folderFor(one.id) === folderFor(id) && fs.existsSync(one.folder),
    );
    const locked = lockedSource(id);
    const fromCopy = async (folder: string): Promise<SkillReading> => ({
      source: describeOrigin({ kind: "folder", path: folder }),
      folder: await takeSkill(folderTree(folder), { id, skillPath: "SKILL.md" }),
    });

    if (origin.kind !== "here") {
      // The installed copy serves offline, and for a repository that only its installer may read.
      if (copy && locked && isFrom(locked, origin)) return fromCopy(copy.folder);
      return {
        source: describeOrigin(origin),
        folder: await readAtOrigin(origin, skill, { allows, open }),
      };
    }
    if (skill.bundled.length > 0) return fromTexts("The team's own files", id, skill.bundled);
    const live = await liveSkill(db, id);
    if (live) return fromTexts(`This studio, version ${live.number}`, id, live.files);
    if (copy) return fromCopy(copy.folder);
    const named = locked && originOf(locked);
    if (!locked || !named?.ok || named.value.kind === "here") return unknown();
    // Whoever installed it on this machine chose that source.
    const folder = await readAtOrigin(named.value, locked, { allows: () => true, open });
    return { source: `${describeOrigin(named.value)}, by this machine's lock file`, folder };
  };
}

function isFrom(locked: Skill, origin: Origin): boolean {
  const own = originOf(locked);
  return own.ok && origin.kind !== "folder" && describeOrigin(own.value) === describeOrigin(origin);
}

async function fromTexts(source: string, id: string, texts: SourceFile[]): Promise<SkillReading> {
  const tree = memoryTree(texts.map((file) => ({ path: file.path, bytes: encodeFile(file) })));
  return { source, folder: await takeSkill(tree, { id, skillPath: "" }) };
}

/** The live design of this name, if it is a skill. */
async function liveSkill(
  db: Db,
  id: string,
): Promise<{ number: number; files: SourceFile[] } | null> {
  const design = await db.design.findFirst({
    where: { kind: "agent", liveName: id, archivedAt: null },
    select: { live: { select: { number: true, content: true } } },
  });
  if (!design?.live) return null;
  const content = parseContent(design.live.content);
  if (content.kind !== "agent" || content.format !== "skill") return null;
  return { number: design.live.number, files: convertContent(content, "skill").files };
}

function unknown(): SkillReading {
  const folder = fail(
    "not_found",
    "No source is given, and there is no copy in this studio or on this machine.",
    "Give a source, publish a copy here, or add a folder that has one to the catalog.",
  );
  return { source: null, folder };
}
