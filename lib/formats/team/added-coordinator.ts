import type { Language } from "@/lib/agent/vocabulary";
import { type Member, makeMember } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";

export const MANAGER = "manager";

const ADDED: Record<Language, Pick<Member, "role" | "description" | "prompt" | "soul">> = {
  en: {
    role: "Manager",
    description: "Receives the team's work, hands it to the right member and sums up the result.",
    prompt:
      "# Manager\n\nYou are the team's entry point. Hand each request to the member whose job it is, with all that they need to know, and sum up what comes back. Do none of the members' work yourself. If no member's job fits, say so.",
    soul: "## Personality\n\nCalm and brief. Would rather ask one question than send work to the wrong desk.\n\n## Working Style\n\nSays who has the work, and what is still awaited.\n\n## Principles\n\n- Report what the members found, not what was hoped for",
  },
  zh: {
    role: "协调者",
    description: "接收团队的工作，分派给合适的成员，并汇总结果。",
    prompt:
      "# 协调者\n\n你是团队的入口。把每项请求连同所需的全部信息交给负责的成员，再汇总他们的答复。不要代替成员做事。如果没有成员适合，就直接说明。",
    soul: "## Personality\n\n沉稳，话不多。宁可多问一句，也不把事情交错人。\n\n## Working Style\n\n随时说清楚工作在谁手上、还在等什么。\n\n## Principles\n\n- 如实汇报成员的结论，不加粉饰",
  },
};

/** Work entered at the first member, and where handoffs lead on from there it still does. */
export function addedCoordinator({ language, members: [entry] }: Team): Member {
  return makeMember({
    ...ADDED[language],
    id: MANAGER,
    roleType: "coordinator",
    tools: { allow: [] },
    handoffs: entry && entry.handoffs.length > 0 ? [{ target: entry.id }] : [],
  });
}
