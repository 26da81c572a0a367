import type { Agent } from "@/lib/agent/agent";
import type { Member } from "@/lib/team/member";
import { agentOf } from "@/lib/team/member-agent";
import type { Team } from "@/lib/team/team";
import { slugFor } from "@/lib/text/slug-for";
import type { Loss, Written } from "../../format";
import { FORMAT_IDS } from "../../format-id";
import { limitSetBy } from "../../translate/host-keys";
import { newFile } from "../bundle-files";
import { hostTeam } from "../hosted-team";
import type { WriteOptions } from "../team-format";
import { AGENT_FATES, BRIEFED, type Fates, lossesOf, mergeMemberLosses } from "../team-losses";
import { editPlugin, writeAgentFile } from "./edit-plugin";
import { MANIFEST } from "./layout";

const IGNORED_IN_PLUGINS = ["permissionMode", "hooks", "mcpServers"];

const FATES: Fates = {
  format: "claude-plugin",
  carries: FORMAT_IDS,
  team: {
    ...BRIEFED.team,
    name: "kept",
    description: "kept",
    version: "kept",
    owner: "kept",
    coordinator: "kept",
    mission: "kept",
  },
  member: AGENT_FATES,
};

export function writePlugin(original: Team, { bundled = new Set() }: WriteOptions = {}): Written {
  const { team, coordinator, losses } = hostTeam(original);
  // Strict validation fails without a version and a description.
  const files = editPlugin(
    [newFile(MANIFEST)],
    {
      ...team,
      version: team.version ?? "1.0.0",
      description: team.description || coordinator.description || team.name,
    },
    bundled,
  );
  const name = slugFor(team.name);
  const ofMembers = team.members.map((member) => ({
    id: member.id,
    losses: [
      ...writeAgentFile(team, member, name).losses,
      ...ignoredKeys(agentOf(member)),
      ...unbundledSkills(member, bundled),
    ],
  }));
  return { files, losses: [...losses, ...mergeMemberLosses(ofMembers), ...lossesOf(team, FATES)] };
}

export function ignoredKeys(agent: Agent): Loss[] {
  return Object.entries(agent.hosts.claude ?? {})
    .filter(([key]) => IGNORED_IN_PLUGINS.includes(key))
    .map(([key, value]) => {
      const limit = limitSetBy(agent, "claude", key, value);
      const message = `Claude Code ignores \`${key}\` in a plugin's agents.${limit ? ` ${limit}` : ""}`;
      return { field: key, fate: "lost", message, widens: limit !== null };
    });
}

function unbundledSkills({ skills }: Member, bundled: ReadonlySet<string>): Loss[] {
  const unbundled = skills.filter(({ id }) => !bundled.has(id));
  return unbundled.map(({ id, source }) => ({
    field: "skills",
    fate: "approximated",
    message: `The skill \`${id}\` is named but not bundled. Install it${source && ` from \`${source}\``}, or copy it to \`skills/${id}/\`.`,
    widens: false,
  }));
}
