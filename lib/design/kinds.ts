import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { AgentContent, Content, TeamContent } from "@/lib/formats/content";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import { behaviourGate } from "@/lib/release/behaviour-gate";
import { gapChanges, gapsGate } from "@/lib/release/gaps-gate";
import type { Change, Gate } from "@/lib/release/gate";
import { pinsGate } from "@/lib/release/pins-gate";
import { routingGates } from "@/lib/release/routing-gates";
import { agentRulesGate, teamRulesGate } from "@/lib/release/rules-gate";
import { scenariosGate } from "@/lib/release/scenarios-gate";
import { templateChanges, templatesGate } from "@/lib/release/templates-gate";
import { agentChanges } from "@/lib/review/consequences/agent-changes";
import { behaviourChanges } from "@/lib/review/consequences/behaviour-changes";
import type { Consequence } from "@/lib/review/consequences/consequence";
import { agentFindingChanges, teamFindingChanges } from "@/lib/review/consequences/finding-changes";
import { pinChanges } from "@/lib/review/consequences/pin-changes";
import { routingChanges } from "@/lib/review/consequences/routing-changes";
import { scenarioChanges } from "@/lib/review/consequences/scenario-changes";
import { teamChanges } from "@/lib/review/consequences/team-changes";
import { type CheckOptions, checkContent } from "@/lib/rules/check";
import type { Finding } from "@/lib/rules/finding";
import { checkTeam } from "@/lib/rules/team/check-team";
import type { Pin } from "@/lib/team/member";
import { fileUnderName } from "./file-name";

/** What lists and search know of a design. */
export interface DesignSummary {
  name: string;
  description: string;
  division: string | null;
  color: string | null;
  tags: string[];
  body: string;
}

interface KindTraits<Kind extends Content> {
  summarise(content: Kind): DesignSummary;
  check(content: Kind, options: Pick<CheckOptions, "settings">): Finding[];
  rename(content: Kind, name: string): Kind;
  /** The versions of other designs that it is built on. */
  pins(content: Kind): Pin[];
  /** What a change to it will do, beyond what its gates say. */
  compare(change: Change<Kind>): Consequence[];
  gates: readonly Gate<Kind>[];
}

const agent: KindTraits<AgentContent> = {
  summarise(content) {
    const { name, description, division, color, tags, prompt } = readContent(content).agent;
    return { name, description, division, color, tags, body: prompt };
  },
  check: checkContent,
  rename: (content, name) => fileUnderName(changeContent(content, { name })),
  pins: () => [],
  compare: agentChanges,
  gates: [
    { run: agentRulesGate, compare: agentFindingChanges },
    { run: routingGates, compare: routingChanges },
    { run: templatesGate, compare: templateChanges },
    { run: gapsGate, compare: gapChanges },
    { run: behaviourGate, compare: behaviourChanges },
  ],
};

const team: KindTraits<TeamContent> = {
  summarise(content) {
    const { name, description, mission, pattern, members } = readTeam(content).team;
    const roster = members.map(({ id, role, description }) => `${id} ${role} ${description}`);
    const body = [mission, pattern, ...roster].join("\n");
    return { name, description, division: null, color: null, tags: [], body };
  },
  check: checkTeam,
  rename: (content, name) => changeTeam(content, { ...readTeam(content).team, name }),
  pins: (content) => readTeam(content).team.members.flatMap(({ library }) => library ?? []),
  compare: teamChanges,
  gates: [
    { run: teamRulesGate, compare: teamFindingChanges },
    { run: scenariosGate, compare: scenarioChanges },
    { run: pinsGate, compare: pinChanges },
    { run: templatesGate, compare: templateChanges },
    { run: gapsGate, compare: gapChanges },
    { run: behaviourGate, compare: behaviourChanges },
  ],
};

/** Drafts, versions and releases are the same for every kind of design. This is all that differs. */
export function traitsOf(content: Content): KindTraits<Content> {
  return { agent, team }[content.kind];
}

export function summarise(content: Content): DesignSummary {
  return traitsOf(content).summarise(content);
}
