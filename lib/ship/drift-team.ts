import { type Agent, type AgentChange, blankAgent } from "@/lib/agent/agent";
import type { TeamContent } from "@/lib/formats/content";
import type { FormatId, TeamFormatId } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import type { SourceFile } from "@/lib/formats/source-file";
import { tidyPrompt } from "@/lib/formats/syntax/lines";
import { briefIn, withoutBrief } from "@/lib/formats/team/brief";
import { convertTeam } from "@/lib/formats/team/convert-team";
import { MAIN_INSTRUCTIONS } from "@/lib/formats/team/main-instructions";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import { TEAM_FORMATS } from "@/lib/formats/team/team-formats";
import { mergeValue } from "@/lib/release/merge-value";
import { mergeWords } from "@/lib/release/merge-words";
import { fail, ok, type Result } from "@/lib/result";
import { renameMember } from "@/lib/team/edit-members";
import { agentOf, memberFrom } from "@/lib/team/member-agent";
import { findMember, type Team, teamSchema } from "@/lib/team/team";
import { BROKEN_DRAFT, readConverted } from "./drift-agent";
import { type Carried, carryFields } from "./drift-fields";

const BY_HAND = "Make the change in the studio, and restore the file.";

/** Carries an edit of a bundle in another team format back to the draft. */
export function carryToTeam(
  draft: TeamContent,
  format: TeamFormatId,
  base: readonly SourceFile[],
  disk: readonly SourceFile[],
): Result<Carried<TeamContent>> {
  const { team, failure } = readTeam(draft);
  if (failure) return BROKEN_DRAFT;
  const [was, is] = [readBundle(base, format, team), readBundle(disk, format, team)];
  if (!was.ok) return was;
  if (!is.ok) return is;
  const merged = mergeValue("", { base: was.value, ours: team, theirs: is.value }, mergeWords);
  const [ours, theirs] = [merged.ours, merged.theirs].map((one) => teamSchema.safeParse(one).data);
  if (!ours || !theirs) return fail("invalid", "The change does not fit the draft.", BY_HAND);
  const sides = { ours: changeTeam(draft, ours), theirs: changeTeam(draft, theirs) };
  return ok({ ...sides, clean: merged.clean, notes: [] });
}

function readBundle(files: readonly SourceFile[], format: TeamFormatId, draft: Team): Result<Team> {
  const [bundle] = TEAM_FORMATS[format].findBundles(files, true);
  if (!bundle) return fail("unreadable", "The files are no longer a team.", "Restore them.");
  const { team, failure } = TEAM_FORMATS[format].read(bundle.files);
  if (!failure) return ok(withCoordinatorOf(draft, team));
  const message = `\`${bundle.root}${failure.file}\` cannot be read. ${failure.message}`;
  return fail("unreadable", message, failure.remedy);
}

/** OpenClaw calls every coordinator `manager`. */
function withCoordinatorOf({ coordinator, members }: Team, team: Team): Team {
  const index = team.members.findIndex(({ id }) => id === team.coordinator);
  if (coordinator === null || index === -1 || findMember(team, coordinator)) return team;
  const isRenamed = members.every(({ id }) => id !== team.coordinator);
  return isRenamed ? renameMember(team, index, coordinator) : team;
}

/** Carries edits of the plain agents that a team was written as back to its members. */
export function carryToMembers(
  draft: TeamContent,
  format: FormatId,
  edits: readonly { base: SourceFile; disk: SourceFile }[],
): Result<Carried<TeamContent>> {
  const { team, failure } = readTeam(draft);
  if (failure) return BROKEN_DRAFT;
  const { files } = convertTeam(draft, format);
  const carried: Carried<Team> = { ours: team, theirs: team, clean: true, notes: [] };
  for (const { base, disk } of edits) {
    const written = files.find(({ path }) => path === base.path);
    const isMain = base.path === MAIN_INSTRUCTIONS[format];
    const read = (file: SourceFile): Agent =>
      isMain
        ? { ...blankAgent(), name: team.coordinator ?? "", prompt: tidyPrompt(file.text) }
        : FORMATS[format].read([file]).agent;
    const member = written && team.members.find(({ id }) => id === read(written).name);
    if (!written || !member || member.library) {
      const cause = member ? "comes from an agent of the library" : "is no member's own file";
      return fail("invalid", `\`${base.path}\` ${cause}, so its change cannot come back.`, BY_HAND);
    }
    const edited = isMain ? ok(read(disk)) : readConverted(disk, format);
    if (!edited.ok) return edited;
    const fields = carryFields({
      base: ownPart(read(base)),
      disk: ownPart(edited.value),
      written: ownPart(read(written)),
      draft: agentOf(member),
      home: "muster",
    });
    carried.ours = withMember(carried.ours, member.id, fields.ours);
    carried.theirs = withMember(carried.theirs, member.id, fields.theirs);
    carried.clean &&= fields.clean;
    carried.notes.push(...fields.notes);
    if (briefIn(read(base).prompt) !== briefIn(edited.value.prompt) || fields.theirs.name) {
      carried.notes.push(`The name and the brief in \`${base.path}\` come from the team's draft.`);
    }
  }
  const [ours, theirs] = [changeTeam(draft, carried.ours), changeTeam(draft, carried.theirs)];
  return ok({ ...carried, ours, theirs });
}

function ownPart(agent: Agent): Agent {
  return { ...agent, prompt: withoutBrief(agent.prompt) };
}

function withMember(team: Team, id: string, change: AgentChange): Team {
  const members = team.members.map((member) =>
    member.id === id ? memberFrom({ ...agentOf(member), ...change }, null, member) : member,
  );
  return { ...team, members };
}
