import type { Team } from "@/lib/team/team";
import type { Loss } from "../../format";
import type { TeamFormat } from "../team-format";
import {
  type Fate,
  lossesOf,
  type MemberPart,
  mergeMemberLosses,
  type TeamPart,
} from "../team-losses";
import { lostDenials } from "./agent-entry";
import { failureOf, problemsOf } from "./config-problems";
import { findConfigs } from "./find-configs";
import { locateInConfig } from "./locate-in-config";
import { openConfig } from "./open-config";
import { editConfig, writeConfig } from "./write-config";

const OF_TEAM: readonly TeamPart[] = [
  ...(["name", "description", "owner", "created", "updated", "pattern", "coordinator"] as const),
  ...(["workflows", "policies", "scaling", "resources", "sharedContext", "scenarios"] as const),
];
const OF_MEMBER: readonly MemberPart[] = [
  ...([
    "id",
    "role",
    "roleType",
    "description",
    "tools",
    "model",
    "temperature",
    "maxTokens",
  ] as const),
  ...(["inputSchema", "outputSchema", "triggers", "handoffs", "doneWhen", "escalations"] as const),
  ...(["successCriteria", "failureModes", "rateLimits", "monitoring", "prompt"] as const),
];

export const teamConfig: TeamFormat = {
  id: "team-config",
  folder: () => "agent-team/",
  findBundles: findConfigs,

  read(files) {
    const open = openConfig(files);
    return {
      team: open.team,
      problems: problemsOf(open, files),
      failure: failureOf(open),
      locate: (path, within) => locateInConfig(open, path, within),
    };
  },

  edit: editConfig,
  write: (team) => ({ files: writeConfig(team), losses: lossesIn(team) }),
};

function lossesIn(team: Team): Loss[] {
  const kept = (parts: readonly string[]) =>
    Object.fromEntries<Fate>(parts.map((part) => [part, "kept"]));
  const mission: Fate = team.members.some(({ id }) => id === team.coordinator) ? "briefed" : "lost";
  const denials = team.members.map(({ id, tools }) => ({
    id,
    losses: lostDenials(tools).map((tool): Loss => {
      const message = `Team config can only list tools, so \`${tool}\` is no longer denied.`;
      return { field: "tools", fate: "lost", message, widens: true };
    }),
  }));
  return [
    ...lossesOf(team, {
      format: "team-config",
      team: { ...kept(OF_TEAM), mission },
      member: kept(OF_MEMBER),
    }),
    ...mergeMemberLosses(denials),
  ];
}
