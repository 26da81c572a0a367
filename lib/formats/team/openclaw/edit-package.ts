import type { Member } from "@/lib/team/member";
import { findMember, type Team } from "@/lib/team/team";
import type { SourceFiles } from "../../content";
import type { JsonRecord } from "../../json";
import type { SourceFile } from "../../source-file";
import { readFrontmatter } from "../../syntax/frontmatter";
import { MANAGER } from "../added-coordinator";
import { withPromptAndBrief } from "../briefed-file";
import { formerPlaces, withDistinctIds, withText } from "../bundle-files";
import { type HostedTeam, hostTeam, usableId } from "../hosted-team";
import type { Dialect } from "../team-format";
import {
  blankFile,
  dialectOf,
  folderOf,
  MEMBER_FILES,
  type MemberFiles,
  memberFilesIn,
} from "./layout";
import { changedKeys, entryIn, withKeys } from "./line-keys";
import { memberBrief, packageBrief } from "./package-briefs";
import { readPackage } from "./read-package";
import { type Listing, readRoster, withRoster } from "./roster";
import { withSkills } from "./skills-file";
import { withSoul } from "./soul-file";

export function editPackage(files: SourceFiles, wanted: Team): SourceFiles {
  const [definition, ...rest] = files;
  const before = readPackage(files).team;
  const team = asFiled(withDistinctIds(wanted), before);
  const places = formerPlaces(before, team);
  const filesOf = memberFilesIn(files);

  // Keyed by the old path, so that every file keeps its place in the bundle.
  const edited = new Map(rest.map((file) => [file.path, file]));
  for (const gone of before.members.filter((_, at) => !places.includes(at))) {
    if (team.members.some(({ id }) => id === gone.id)) continue;
    for (const file of Object.values(filesOf(gone.id))) if (file) edited.delete(file.path);
  }
  // Of two members with one folder, the first has it.
  const folders = new Set<string>();
  for (const [at, member] of team.members.entries()) {
    if (folders.has(folderOf(member.id))) continue;
    folders.add(folderOf(member.id));
    const old = before.members[places[at] ?? -1];
    const own = filesOf(old?.id ?? member.id);
    const written = editMember(own, team, member, old, dialectOf(files));
    for (const kind of MEMBER_FILES) {
      const file = written[kind];
      if (file) edited.set(own[kind]?.path ?? file.path, file);
    }
    if (old && old.id !== member.id) moveFolder(edited, folderOf(old.id), folderOf(member.id));
  }
  const unique = new Map([...edited.values()].map((file) => [file.path, file]));
  return [editDefinition(definition, before, team, places), ...unique.values()];
}

export function packaged(team: Team): HostedTeam {
  return hostTeam(team, (member, coordinates) => (coordinates ? MANAGER : usableId(member)));
}

/** A package's `manager` keeps that id, whatever the team calls its coordinator. */
function asFiled(team: Team, before: Team): Team {
  const isRenamed = findMember(team, team.coordinator) && !findMember(before, team.coordinator);
  return before.coordinator === MANAGER && isRenamed ? packaged(team).team : team;
}

function moveFolder(files: Map<string, SourceFile>, from: string, to: string): void {
  for (const [key, file] of files) {
    if (key.startsWith(from)) files.set(key, { ...file, path: to + key.slice(from.length) });
  }
}

function editDefinition(file: SourceFile, before: Team, team: Team, places: number[]): SourceFile {
  const keysOf = ({ name, description, version, hosts }: Team): JsonRecord => ({
    name,
    description,
    // A package must have a version, so the one that it has is never taken away.
    version: version ?? before.version,
    ...hosts.openclaw,
  });
  const items = readRoster(file.text, entryIn(readFrontmatter(file.text), "agents"));
  const roster = team.members.map((member, at) => {
    const from = places[at] ?? -1;
    const listing = listingOf(team, member);
    const [old, written] = [before.members[from], items[from]?.listing];
    if (!old || !written) return { listing, from };
    // What the file gets wrong stays as it is, with its finding, until that part is changed.
    const changes = changedKeys(listingOf(before, old), listing);
    return { listing: { ...written, ...Object.fromEntries(changes) }, from };
  });
  const isNew = file.text === "";
  const head = withKeys(file.text, changedKeys(isNew ? {} : keysOf(before), keysOf(team)));
  const listed = withText(file, withRoster(head, roster));
  return withPromptAndBrief(listed, team.mission, (had) => packageBrief(team, isNew || had));
}

function listingOf(team: Team, { id, role }: Member): Listing {
  return { id, name: role || id, role: id === team.coordinator ? "coordinator" : "worker" };
}

/** A file that a member lacks is added only when there is something to put in it. */
function editMember(
  own: MemberFiles,
  team: Team,
  member: Member,
  old: Member | undefined,
  dialect: Dialect,
): MemberFiles {
  const { id, description, prompt, soul, skills } = member;
  const fileFor = (kind: keyof MemberFiles, isNeeded: boolean) =>
    own[kind] ?? (!old || isNeeded ? blankFile(id, kind, dialect) : undefined);
  const saysAnything = description + prompt + memberBrief(team, member, false) !== "";
  const identityFile = fileFor("identity", saysAnything);
  const soulFile = fileFor("soul", soul !== "");
  const skillsFile = fileFor("skills", skills.length > 0);
  return {
    identity: identityFile && editIdentity(identityFile, team, member, own.identity && old),
    soul: soulFile && withSoul(soulFile, member, old),
    skills: skillsFile && withSkills(skillsFile, skills, dialect),
  };
}

function editIdentity(file: SourceFile, team: Team, member: Member, old?: Member): SourceFile {
  const keysOf = ({ id, role, description, hosts }: Member): JsonRecord => ({
    id,
    agentId: "",
    name: role || id,
    description,
    ...hosts.openclaw,
  });
  const text = withKeys(file.text, changedKeys(old ? keysOf(old) : {}, keysOf(member)));
  return withPromptAndBrief(withText(file, text), member.prompt, (had) =>
    memberBrief(team, member, !old || had),
  );
}
