import { joinSentences, oneLine } from "@/lib/agent/compose/sentences";
import type { Member } from "@/lib/team/member";
import { findMember, type Team } from "@/lib/team/team";
import { tidyPrompt } from "../syntax/lines";
import { fieldLines } from "./brief-fields";
import { bullets, code, paragraphs, section } from "./brief-markdown";
import {
  criteriaSection,
  escalationSection,
  failureSection,
  handoffSection,
  rosterSection,
  titled,
  toolSection,
  type Voice,
  workflowSections,
} from "./brief-sections";
import { BRIEF_WORDS } from "./brief-words";

const OPENING = "<!-- muster:brief -->";
const CLOSING = "<!-- /muster:brief -->";

export interface BriefOptions {
  /** What the host calls a member. */
  nameOf?: (id: string) => string;
  /** Workers cannot hand on themselves: they report the next hop, and the coordinator carries it out. */
  relay?: boolean;
  /** States the limits on tools, for a host that cannot be told them. */
  tools?: boolean;
  /** Ends with the soul, for a host that has no file for it. */
  soul?: boolean;
}

/** A member's contract in the team as Markdown, for hosts that have only a prompt to put it in. */
export function briefOf(team: Team, member: Member, options: BriefOptions = {}): string {
  const voice = voiceOf(team, options);
  const { words } = voice;
  const coordinates = member.id === team.coordinator;
  const reports = options.relay && !coordinates;
  return paragraphs([
    section(words.place, introduction(voice, member)),
    ...(coordinates ? overview(voice) : []),
    section(words.inputs, bullets(fieldLines(member.inputSchema, words))),
    section(words.outputs, bullets(fieldLines(member.outputSchema, words))),
    handoffSection(voice, member, reports ? words.reportNext : ""),
    options.relay && coordinates ? section(words.relay, words.carryOut) : "",
    escalationSection(voice, member),
    criteriaSection(voice, member),
    failureSection(voice, member),
    options.tools ? toolSection(voice, member) : "",
    options.soul ? tidyPrompt(member.soul) : "",
  ]);
}

/** Who is in the team and how they work together, for a page about the whole of it. */
export function teamBriefOf(team: Team, options: BriefOptions = {}): string {
  const voice = voiceOf(team, options);
  return paragraphs([rosterSection(voice, team.members), ...workflowSections(voice)]);
}

/** Replaces the prompt's brief where it stands, or appends one. */
export function withBrief(prompt: string, brief: string): string {
  const { before, after } = split(prompt);
  // People's text may quote a marker, and must not end the brief with it.
  const safe = brief.replace(/<(?=!-- \/?muster:brief -->)/g, "&lt;");
  const block = brief && paragraphs([OPENING, safe, CLOSING]);
  return paragraphs([tidyPrompt(before), block, tidyPrompt(after)]);
}

export function withoutBrief(prompt: string): string {
  return withBrief(prompt, "");
}

/** Empty when the prompt has none. */
export function briefIn(prompt: string): string {
  return tidyPrompt(split(prompt).brief);
}

/** Markers count only as a pair, each on a line of its own. */
function split(prompt: string): { before: string; brief: string; after: string } {
  const lines = prompt.split("\n");
  const end = lines.findLastIndex((line) => line.trimEnd() === CLOSING);
  const start = lines.findLastIndex((line, at) => at < end && line.trimEnd() === OPENING);
  if (start === -1) return { before: prompt, brief: "", after: "" };
  return {
    before: lines.slice(0, start).join("\n"),
    brief: lines.slice(start + 1, end).join("\n"),
    after: lines.slice(end + 1).join("\n"),
  };
}

function voiceOf(team: Team, { nameOf = (id) => id }: BriefOptions): Voice {
  const name = (id: string) => code(findMember(team, id) ? nameOf(id) : id);
  return { team, words: BRIEF_WORDS[team.language], name };
}

function introduction(voice: Voice, member: Member): string {
  const { team, words, name } = voice;
  const coordinator = findMember(team, team.coordinator);
  const who = words.youAre(titled(voice, member), oneLine(team.name));
  if (!coordinator) return who;
  const coordinates = coordinator.id === member.id;
  return joinSentences([
    who,
    coordinates ? words.youCoordinate : words.coordinatedBy(name(coordinator.id)),
  ]);
}

function overview(voice: Voice): string[] {
  const { team, words } = voice;
  const workers = team.members.filter(({ id }) => id !== team.coordinator);
  const hasHandoffs = team.members.some(({ handoffs }) => handoffs.length > 0);
  const mission = tidyPrompt(team.mission.replace(/^# .*/, ""));
  return [
    section(words.mission, mission),
    rosterSection(voice, workers),
    ...workflowSections(voice),
    team.workflows.length > 0 && hasHandoffs ? words.usualCourse : "",
  ];
}
