import { dequal } from "dequal";
import type { Skill } from "@/lib/team/member";
import { isGitAddress } from "@/lib/team/skills/skill-origin";
import { SOURCE_TYPES } from "@/lib/team/vocabulary";
import { isRecord, type Json, type JsonRecord, textOf } from "../../json";
import type { SourceFile } from "../../source-file";
import { placeInJson, readJsonFile, withJson } from "../json-file";
import type { Dialect, ReadProblem } from "../team-format";

const HUB_NAMES: Record<Dialect, string> = { package: "cloud-hub", hub: "clawhub" };

export function readSkills(file: SourceFile | undefined): {
  skills: Skill[];
  problems: ReadProblem[];
} {
  if (!file) return { skills: [], problems: [] };
  const { value, problem } = readJsonFile(file);
  const problems = problem ? [problem] : [];
  const report = (path: string[], message: string, remedy: string) =>
    problems.push({ ...placeInJson(file, path), message, remedy, path: null, severity: "warning" });

  if (value.skills !== undefined && !isRecord(value.skills)) {
    const remedy = "Write an object with a key for each skill's id.";
    report(["skills"], "`skills` is not an object, so no skill is read from it.", remedy);
  }
  const skills = [...entriesIn(value)].map(([id, entry]) => {
    const skill = skillOf(id, entry);
    if (skill.sourceType === null && entry.sourceType !== undefined) {
      const message = `The skill \`${id}\` has a \`sourceType\` that OpenClaw does not know.`;
      report(["skills", id, "sourceType"], message, "Use `github`, `cloud-hub` or `local`.");
    }
    return skill;
  });
  return { skills, problems };
}

/** A skill that stays keeps the keys that Muster does not know. */
export function withSkills(
  file: SourceFile,
  skills: readonly Skill[],
  dialect: Dialect,
): SourceFile {
  const wanted = skills.map((skill) => ({ ...skill, verified: false }));
  if (file.text !== "" && dequal(wanted, readSkills(file).skills)) return file;
  const { value } = readJsonFile(file);
  const entries = entriesIn(value);
  const written = wanted.map((skill): [string, JsonRecord] => {
    const { id, source, skillPath } = skill;
    const old = entries.get(id);
    if (old && dequal(skillOf(id, old), skill)) return [id, old];
    // Without a type, ClawWork would install whatever its hub has under this id.
    const sourceType = spelt(skill.sourceType ?? "local", dialect);
    return [id, { ...old, source, sourceType, skillPath }];
  });
  return withJson(file, { version: 1, ...value, skills: Object.fromEntries(written) });
}

export function skillsInDialect(file: SourceFile, dialect: Dialect): SourceFile {
  const text = file.text.replace(
    /("sourceType"\s*:\s*")(?:cloud-hub|clawhub)"/g,
    `$1${HUB_NAMES[dialect]}"`,
  );
  return { ...file, text };
}

function entriesIn({ skills }: JsonRecord): Map<string, JsonRecord> {
  const entries = Object.entries(isRecord(skills) ? skills : {});
  return new Map(entries.map(([id, entry]) => [id, isRecord(entry) ? entry : {}]));
}

function skillOf(id: string, { source, sourceType, skillPath }: JsonRecord): Skill {
  const address = textOf(source) ?? "";
  return {
    id,
    source: address,
    sourceType: sourceType === "local" && isGitAddress(address) ? "git" : sourceTypeOf(sourceType),
    skillPath: textOf(skillPath) ?? "",
    verified: false,
  };
}

function sourceTypeOf(value: Json | undefined): Skill["sourceType"] {
  return value === HUB_NAMES.hub
    ? "cloud-hub"
    : (SOURCE_TYPES.find((type) => value === type) ?? null);
}

function spelt(type: string, dialect: Dialect): string {
  // A package has no type for Git, and ClawWork leaves a local skill to whoever installs it.
  if (type === "git") return "local";
  return type === "cloud-hub" ? HUB_NAMES[dialect] : type;
}
