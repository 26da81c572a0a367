import os from "node:os";
import path from "node:path";
import { z } from "zod";
import { describeFailure } from "@/lib/result";
import type { Skill } from "@/lib/team/member";
import type { SkillList } from "./installed-skills";
import { readText } from "./read-text";
import { folderFor } from "./skill-header";

// The `skills` command's global lock (version 3) and its project lock (version 1) share this much.
const lockSchema = z.object({ skills: z.record(z.string(), z.unknown()) });
const entrySchema = z.object({
  source: z.string(),
  sourceType: z.string(),
  sourceUrl: z.string().nullish(),
  ref: z.string().nullish(),
  skillPath: z.string().nullish(),
});

type Lock = SkillList & { sources: Skill[] };

const REMEDY = "Mend the file, or install the skills again with `npx skills add`.";

/** The entries of every lock file, the most trusted file first. An id may come more than once. */
export function lockedSkills(): SkillList {
  const lists = lockFiles().map(([shown, file]) => readLock(shown, file));
  return {
    skills: lists.flatMap(({ skills }) => skills),
    problems: lists.flatMap(({ problems }) => problems),
  };
}

/** Where a lock file says that a skill came from, private paths and addresses included. */
export function lockedSource(id: string): Skill | null {
  const sources = lockFiles().flatMap(([shown, file]) => readLock(shown, file).sources);
  return sources.find((skill) => folderFor(skill.id) === folderFor(id)) ?? null;
}

function lockFiles(): [shown: string, file: string][] {
  const files = [".skill-lock.json", "skills-lock.json"].map((name): [string, string] => [
    `~/.agents/${name}`,
    path.join(os.homedir(), ".agents", name),
  ]);
  // Where this is set, the `skills` command keeps its global lock there instead.
  const state = process.env.XDG_STATE_HOME;
  const moved = "skills/.skill-lock.json";
  return state ? [...files, [`$XDG_STATE_HOME/${moved}`, path.join(state, moved)]] : files;
}

function readLock(shown: string, file: string): Lock {
  const list: Lock = { skills: [], sources: [], problems: [] };
  const unusable = (why: string): Lock => ({ ...list, problems: [`\`${shown}\` ${why}`] });
  const text = readText(file);
  if (!text.ok) return unusable(`could not be read. ${describeFailure(text.error)}`);
  if (text.value === null) return list;

  let json: unknown;
  try {
    json = JSON.parse(text.value);
  } catch {
    return unusable(`is not valid JSON, so its skills are left out. ${REMEDY}`);
  }
  const lock = lockSchema.safeParse(json);
  if (!lock.success) return unusable(`has no \`skills\` map, so it is left out. ${REMEDY}`);

  for (const [id, value] of Object.entries(lock.data.skills)) {
    const entry = entrySchema.safeParse(value);
    if (entry.success) {
      const source = sourceOf(id, entry.data);
      list.skills.push({ id, ...source, verified: true, description: "", foundIn: shown });
      list.sources.push(fullSourceOf(id, entry.data, path.dirname(file)));
    } else {
      list.problems.push(`\`${shown}\` gives no source for \`${id}\`. ${REMEDY}`);
    }
  }
  return list;
}

function sourceOf(
  id: string,
  { source, sourceType, skillPath }: z.infer<typeof entrySchema>,
): Pick<Skill, "source" | "sourceType" | "skillPath"> {
  switch (sourceType) {
    case "github":
      return { source, sourceType, skillPath: skillPath ?? "" };
    case "cloud-hub":
    case "clawhub":
      return { source, sourceType: "cloud-hub", skillPath: skillPath ?? "" };
    default:
      // A package can name no other source, and a path or a Git address may be private.
      return { source: "", sourceType: "local", skillPath: `skills/${folderFor(id)}/SKILL.md` };
  }
}

function fullSourceOf(id: string, entry: z.infer<typeof entrySchema>, folder: string): Skill {
  const { source, sourceType, sourceUrl, ref } = entry;
  const skill = { id, skillPath: entry.skillPath ?? "", verified: true };
  const at = ref ? `#${ref}` : "";
  switch (sourceType) {
    case "github":
      return { ...skill, sourceType, source: source + at };
    case "git":
    case "gitlab":
      return { ...skill, sourceType: "git", source: (sourceUrl ?? source) + at };
    case "local":
      return { ...skill, sourceType, source: source && path.resolve(folder, source) };
    default:
      return { ...skill, ...sourceOf(id, entry) };
  }
}
