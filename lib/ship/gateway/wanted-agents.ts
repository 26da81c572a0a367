import type { Agent } from "@/lib/agent/agent";
import type { Loss } from "@/lib/formats/format";
import { paragraphs } from "@/lib/formats/team/brief-markdown";
import { delegatesOf, withoutDelegation } from "@/lib/formats/team/delegation";
import type { HostedTeam } from "@/lib/formats/team/hosted-team";
import {
  AGENT_FATES,
  approximated,
  BRIEFED,
  type Fates,
  lossesOf,
  mergeMemberLosses,
} from "@/lib/formats/team/team-losses";
import { isTouchedByDenial } from "@/lib/formats/translate/access";
import type { Member } from "@/lib/team/member";
import { memberFrom } from "@/lib/team/member-agent";
import { makeTeam } from "@/lib/team/team";
import { slugFor } from "@/lib/text/slug-for";
import { agentParts } from "./agent-parts";
import { instructionsFor } from "./instructions";
import type { Parts } from "./parts";
import { DELEGATION_TOOLS, type Limits, limitsFor, unionOf } from "./tool-limits";

export interface WantedAgent {
  agentId: string;
  /** Its id in the team. Null for an agent by itself. */
  member: string | null;
  parts: Parts;
  /** For a manager: what it needs itself, and what it must hold for its workers' sake. */
  tools: { own: Limits; held: Limits } | null;
}

export interface WantedAgents {
  /** A manager comes first. */
  agents: WantedAgent[];
  losses: Loss[];
}

export interface Setting {
  /** The same each time that it is asked. */
  idOf(member: string | null): string;
  providers: readonly string[];
}

const FATES: Fates = {
  format: "openclaw",
  team: {
    ...BRIEFED.team,
    name: "kept",
    description: "kept",
    version: "kept",
    coordinator: "kept",
    mission: "kept",
  },
  member: {
    ...AGENT_FATES,
    soul: "kept",
    color: "lost",
    bindings: "lost",
    computedOutputs: "lost",
  },
};

/** Only the manager spawns. Where members hand off to each other, it carries the work between them. */
export function agentsOfTeam(hosted: HostedTeam, { idOf, providers }: Setting): WantedAgents {
  const { team, coordinator, workers } = hosted;
  const cast = (member: Member, limits: Limits, delegates: string[]) => {
    const instructions = instructionsFor(team, member, idOf);
    const casting = { member, instructions, limits, delegates, skills: skillsOf(member) };
    return { id: member.id, ...agentParts(casting, providers) };
  };
  const toolsOf = ({ tools }: Member) => limitsFor(withoutDelegation(tools));

  const spawning = { allow: workers.length > 0 ? DELEGATION_TOOLS : [], deny: [] };
  const own = unionOf([toolsOf(coordinator).limits, spawning]);
  const held = unionOf([own, ...workers.map((worker) => toolsOf(worker).limits)]);
  const members = [
    cast(
      coordinator,
      held,
      workers.map(({ id }) => idOf(id)),
    ),
    ...workers.map((worker) => cast(worker, toolsOf(worker).limits, [])),
  ];

  const lifted = workers.length > 0 && isTouchedByDenial(coordinator.tools, "Agent");
  const message =
    "A coordinator must hand work on, so the denial of Agent is lifted for its members.";
  return {
    agents: members.map(({ id, parts }) => ({
      agentId: idOf(id),
      member: id,
      parts,
      tools: id === coordinator.id ? { own, held } : null,
    })),
    losses: [
      ...hosted.losses,
      ...(lifted ? [{ ...approximated("tools", message), widens: true }] : []),
      ...mergeMemberLosses(team.members.map((member) => ({ id: member.id, ...toolsOf(member) }))),
      ...mergeMemberLosses(members),
      ...mergeMemberLosses(
        workers.map((worker) => ({ id: worker.id, losses: spawnLosses(worker) })),
      ),
      ...lossesOf(team, FATES),
    ],
  };
}

export function agentAlone(agent: Agent, { idOf, providers }: Setting): WantedAgents {
  const member = memberFrom(agent, null);
  const tools = limitsFor(agent.tools);
  const skills = skillsOf(member);
  const casting = {
    member,
    instructions: paragraphs([agent.prompt, agent.soul]),
    limits: tools.limits,
    delegates: delegatesOf(agent.tools).map(slugFor),
    skills: skills.length > 0 ? skills : null,
  };
  const { parts, losses } = agentParts(casting, providers);
  const fates: Fates = { ...FATES, member: { ...FATES.member, roleType: "kept" } };
  return {
    agents: [{ agentId: idOf(null), member: null, parts, tools: null }],
    losses: [...tools.losses, ...losses, ...lossesOf(makeTeam({ members: [member] }), fates)],
  };
}

function spawnLosses({ tools }: Member): Loss[] {
  if (tools.allow?.length === withoutDelegation(tools).allow?.length) return [];
  return [approximated("tools", "Only the manager hands work on, so a worker goes without Agent.")];
}

function skillsOf({ skills }: Member): string[] {
  return [...new Set(skills.map(({ id }) => id.trim()).filter(Boolean))];
}
