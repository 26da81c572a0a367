import type { ToolPolicy } from "@/lib/agent/tool-policy";
import type { Language } from "@/lib/agent/vocabulary";
import { describeStep } from "../diagrams/describe-step";
import { linksOf } from "../links";
import type { Escalation } from "../member";
import type { Team } from "../team";
import { estimateImpact, type ImpactLine } from "./estimate-impact";
import { type MergedSkill, mergeSkills } from "./merge-skills";

export interface TeamSummary {
  roster: { id: string; role: string; tools: string; handsTo: string[] }[];
  workflows: { name: string; steps: string[] }[];
  escalations: ({ member: string } & Omit<Escalation, "message">)[];
  impact: ImpactLine[];
  skills: MergedSkill[];
}

const TOOL_WORDS: Record<Language, { all: string; none: string; except: string }> = {
  en: { all: "Every tool", none: "None", except: ", except " },
  zh: { all: "全部工具", none: "无", except: "，不含 " },
};

/** What a person reads before accepting a team, in the team's language. */
export function summariseTeam(team: Team): TeamSummary {
  const links = linksOf(team);
  const handing = links.some(({ kind }) => kind === "handoff")
    ? links.filter(({ kind }) => kind === "handoff")
    : links;
  return {
    roster: team.members.map(({ id, role, tools }) => ({
      id,
      role,
      tools: describeTools(tools, team.language),
      handsTo: [...new Set(handing.filter(({ from }) => from === id).map(({ to }) => to))],
    })),
    workflows: team.workflows.map(({ name, steps }) => ({
      name,
      steps: steps.map((step) => describeStep(team, step)),
    })),
    escalations: team.members.flatMap(({ id, escalations }) =>
      escalations.map(({ message: _, ...escalation }) => ({ member: id, ...escalation })),
    ),
    impact: estimateImpact(team),
    skills: mergeSkills(team),
  };
}

function describeTools({ allow, deny }: ToolPolicy, language: Language): string {
  const { all, none, except } = TOOL_WORDS[language];
  if (allow) return allow.filter((tool) => !deny.includes(tool)).join(", ") || none;
  return deny.length > 0 ? `${all}${except}${deny.join(", ")}` : all;
}
