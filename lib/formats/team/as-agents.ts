import { type Agent, blankAgent } from "@/lib/agent/agent";
import { oneLine } from "@/lib/agent/compose/sentences";
import { COLORS } from "@/lib/agent/vocabulary";
import type { Member } from "@/lib/team/member";
import { agentOf } from "@/lib/team/member-agent";
import type { Team } from "@/lib/team/team";
import type { Loss, Written } from "../format";
import { FORMAT_IDS, type FormatId } from "../format-id";
import { FORMATS } from "../formats";
import type { JsonRecord } from "../json";
import { idOf } from "../shared-names";
import { INHERIT_ALL } from "../translate/access";
import { toNamedColor } from "../translate/color";
import { briefOf, withBrief } from "./brief";
import { delegatingTo } from "./delegation";
import { type HostedTeam, hostTeam, usableId } from "./hosted-team";
import { MAIN_INSTRUCTIONS, writeMainInstructions } from "./main-instructions";
import {
  AGENT_FATES,
  approximated,
  BRIEFED,
  type Fates,
  lossesOf,
  mergeMemberLosses,
} from "./team-losses";

export interface WrittenAgents extends Written {
  /** Without a coordinator that became the main instructions. */
  agents: { agent: Agent; path: string }[];
}

const HAS_TEMPERATURE: readonly FormatId[] = ["opencode", "gemini"];

/** A team as plain agents, with its contracts written into their prompts. */
export function writeAsAgents(original: Team, to: FormatId): WrittenAgents {
  const hosted = hostTeam(original, (member) => nameOnHost(usableId(member), to));
  const { team, coordinator, workers } = hosted;
  const lead = writeCoordinator(hosted, to);
  const rest = workers.map((member) => writeMember(member.id, agentFor(team, member, to), to));
  const all = [lead, ...rest];
  const fates: Fates = {
    format: to,
    carries: FORMAT_IDS,
    team: { ...BRIEFED.team, name: "kept", coordinator: "kept" },
    member: {
      ...AGENT_FATES,
      ...(HAS_TEMPERATURE.includes(to) && { temperature: "kept" }),
      ...(to === "muster" && { soul: "kept" }),
    },
  };
  const isAgent = ({ id }: WrittenMember) => id !== coordinator.id || !MAIN_INSTRUCTIONS[to];
  return {
    files: [...lead.files, ...rest.flatMap(({ files }) => files)],
    losses: [
      ...hosted.losses,
      ...mergeMemberLosses(all),
      ...skillSources(team, to),
      ...lossesOf(team, fates),
    ],
    agents: all.filter(isAgent).map(({ agent, files }) => ({ agent, path: files[0].path })),
  };
}

interface WrittenMember extends Written {
  id: string;
  agent: Agent;
}

function skillSources({ members }: Team, to: FormatId): Loss[] {
  const sourced = members.flatMap(({ skills }) => skills).filter(({ source }) => source !== "");
  if (sourced.length === 0 || !FORMATS[to].holds.includes("skills")) return [];
  const names = new Set(sourced.map(({ id, source }) => `\`${id}\` from \`${source}\``));
  const message = `An agent names its skills, but not their sources. Install ${[...names].join(", ")}.`;
  return [approximated("skills", message)];
}

/** A host may have an agent of this name already, or take no name like it. */
function nameOnHost(name: string, to: FormatId): string {
  return idOf(FORMATS[to].write({ ...blankAgent(), name }, name).files[0], to);
}

function writeMember(id: string, agent: Agent, to: FormatId, more: Loss[] = []): WrittenMember {
  const { files, losses } = FORMATS[to].write(agent, id);
  return { id, agent, files, losses: [...more, ...losses] };
}

function writeCoordinator(hosted: HostedTeam, to: FormatId): WrittenMember {
  const { team, coordinator, workers, isAdded } = hosted;
  const { id } = coordinator;
  const names = workers.map((worker) => worker.id);
  // One that the export adds has no limits of the author's to lose.
  const unlimited = isAdded && (to === "skill" || MAIN_INSTRUCTIONS[to]);
  const agent = agentFor(
    team,
    unlimited ? { ...coordinator, tools: INHERIT_ALL } : coordinator,
    to,
  );

  const path = MAIN_INSTRUCTIONS[to];
  if (path) return { id, agent, ...writeMainInstructions(agent, to, path) };
  if (to === "skill") return writeMember(id, agent, to);

  const { tools, losses } = delegatingTo(agent.tools, names);
  if (to === "opencode") {
    return writeMember(id, withKeys({ ...agent, tools }, to, { mode: "primary" }), to, losses);
  }
  if (to === "copilot") {
    // Copilot names the agents under a key of their own, so inherited tools can stay inherited.
    const { allow } = agent.tools;
    const own = allow && [...new Set([...allow, "Agent"])];
    const listed = withKeys({ ...agent, tools: { ...tools, allow: own } }, to, { agents: names });
    const reach = "Only VS Code holds the coordinator to the members under `agents`.";
    const lifted = losses.filter(({ widens }) => widens);
    return writeMember(id, listed, to, [...lifted, approximated("coordinator", reach)]);
  }
  const start = `Start the team with \`claude --agent ${id}\`. Only as the main agent is the coordinator held to its members.`;
  const notes = to === "claude" ? [approximated("coordinator", start)] : [];
  return writeMember(id, { ...agent, tools }, to, [...losses, ...notes]);
}

function agentFor(team: Team, member: Member, to: FormatId): Agent {
  const holdsSoul = to === "muster";
  const isMain = member.id === team.coordinator && MAIN_INSTRUCTIONS[to] !== undefined;
  // Where the limits cannot be set, the agent is at least told them.
  const tools = isMain || FORMATS[to].toolNames.length === 0;
  const prompt = withBrief(
    member.prompt,
    briefOf(team, member, { relay: true, soul: !holdsSoul, tools }),
  );
  const agent = { ...agentOf(member), prompt, soul: holdsSoul ? member.soul : "" };
  if (to === "legion")
    return forLegion(
      agent,
      team.members.findIndex(({ id }) => id === member.id),
    );
  const { temperature } = member;
  const hasOne = temperature !== null && HAS_TEMPERATURE.includes(to);
  return hasOne ? withKeys(agent, to, { temperature }) : agent;
}

/** Legion refuses an agent with no division or colour, or a description of several lines. */
function forLegion(agent: Agent, at: number): Agent {
  const isKnown = agent.color !== null && toNamedColor(agent.color) !== null;
  const color = isKnown ? agent.color : (COLORS[at % COLORS.length] ?? null);
  return { ...agent, description: oneLine(agent.description), division: "Custom", color };
}

function withKeys(agent: Agent, host: FormatId, keys: JsonRecord): Agent {
  return { ...agent, hosts: { ...agent.hosts, [host]: { ...agent.hosts[host], ...keys } } };
}
