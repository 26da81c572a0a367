import { languageOf } from "@/lib/agent/propose/parse/language";
import { type Member, makeMember } from "@/lib/team/member";
import { makeTeam, type Team } from "@/lib/team/team";
import type { TeamPath } from "@/lib/team/team-path";
import type { Span } from "@/lib/text/span";
import type { SourceFiles } from "../../content";
import type { JsonRecord } from "../../json";
import type { SourceFile } from "../../source-file";
import { readFrontmatter } from "../../syntax/frontmatter";
import { markdown } from "../../syntax/markdown";
import { briefIn, teamBriefOf, withoutBrief } from "../brief";
import { placeIn } from "../bundle-files";
import { placeInJson } from "../json-file";
import { keepingBrief } from "../kept-brief";
import { placeInBody, placeOfKey } from "../place-in-markdown";
import type { Place, TeamReading } from "../team-format";
import { type MemberFiles, memberFilesIn } from "./layout";
import { entryIn, otherKeys, textIn } from "./line-keys";
import { generatedBrief } from "./package-briefs";
import { definitionFailure, definitionProblems, memberProblems } from "./package-problems";
import { type RosterItem, readRoster } from "./roster";
import { readSkills } from "./skills-file";
import { readSoul } from "./soul-file";

export function readPackage(files: SourceFiles): TeamReading {
  const [definition] = files;
  const { text } = definition;
  const frontmatter = readFrontmatter(text);
  const roster = readRoster(text, entryIn(frontmatter, "agents"));
  const filesOf = memberFilesIn(files);
  const listed = roster.map((item) => ({ item, own: filesOf(item.listing.id) }));

  const members = listed.map(({ item, own }) => readMember(item, own));
  const name = textIn(text, frontmatter, "name");
  const description = textIn(text, frontmatter, "description");
  const mission = withoutBrief(bodyOf(definition));
  const words = [name, description, ...members.map((member) => member.description)].join(" ");
  const bare = makeTeam({
    name,
    description,
    language: languageOf(words) ?? "en",
    version: textIn(text, frontmatter, "version") || null,
    coordinator: members.find(({ roleType }) => roleType === "coordinator")?.id ?? null,
    mission,
    members,
    hosts: ownKeys(otherKeys(frontmatter, ["name", "description", "version", "agents"])),
  });
  const team: Team = {
    ...keepingBrief(bare, "openclaw", briefIn(bodyOf(definition)), () => teamBriefOf(bare)),
    members: members.map((member, at) => {
      const found = briefIn(bodyOf(listed[at]?.own.identity));
      return keepingBrief(member, "openclaw", found, () => generatedBrief(bare, member));
    }),
  };

  return {
    team,
    problems: [
      ...definitionProblems(definition, frontmatter, roster),
      ...listed.flatMap(({ item, own }, at) => memberProblems(files, item, own, at)),
    ],
    failure: definitionFailure(definition, frontmatter, roster),
    locate([part, at, ...rest], within) {
      const place = typeof at === "number" && part === "members" ? listed[at] : undefined;
      const member = members[Number(at)];
      if (place && member) return locateInMember(definition, place, member, rest, within);
      if (part === "mission") return placeInBody(definition, mission, within);
      const isRoster = part === "members" || part === "coordinator";
      const entry = entryIn(frontmatter, isRoster ? "agents" : String(part));
      return placeIn(definition, isRoster ? entry?.keySpan : entry?.valueSpan);
    },
  };
}

function readMember({ listing }: RosterItem, { identity, soul, skills }: MemberFiles): Member {
  const text = identity?.text ?? "";
  const frontmatter = readFrontmatter(text);
  const { agentId, ...others } = otherKeys(frontmatter, ["id", "name", "description"]);
  return makeMember({
    id: listing.id,
    role: listing.name || textIn(text, frontmatter, "name"),
    roleType: listing.role === "coordinator" ? "coordinator" : "specialist",
    description: textIn(text, frontmatter, "description"),
    skills: readSkills(skills).skills,
    hosts: ownKeys(agentId ? { agentId, ...others } : others),
    soul: readSoul(soul),
    prompt: withoutBrief(bodyOf(identity)),
  });
}

function locateInMember(
  definition: SourceFile,
  { item, own: { identity, soul, skills } }: { item: RosterItem; own: MemberFiles },
  member: Member,
  [part, at]: TeamPath,
  within?: Span,
): Place {
  if (part === "prompt" && identity) return placeInBody(identity, member.prompt, within);
  if (part === "description" && identity) return placeOfKey(identity, part);
  if (part === "soul" && soul) return placeInBody(soul, member.soul, within);
  if (part === "skills" && skills) {
    const skill = member.skills[Number(at)];
    return placeInJson(skills, skill ? [part, skill.id] : [part]);
  }
  const key = part === "role" ? "name" : part === "roleType" ? "role" : "id";
  return placeIn(definition, entryIn(item.block, key)?.valueSpan ?? item.span);
}

function bodyOf(file: SourceFile | undefined): string {
  return file ? markdown.parse(file).prompt : "";
}

function ownKeys(keys: JsonRecord): Team["hosts"] {
  return Object.keys(keys).length > 0 ? { openclaw: keys } : {};
}
