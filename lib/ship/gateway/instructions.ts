import type { Language } from "@/lib/agent/vocabulary";
import { briefOf } from "@/lib/formats/team/brief";
import { bullets, code, paragraphs, section } from "@/lib/formats/team/brief-markdown";
import { hasContract, keptBrief } from "@/lib/formats/team/kept-brief";
import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";

const CALLING: Record<Language, { title: string; how: string }> = {
  en: {
    title: "Calling the members",
    how: "To hand work to a member, call `sessions_spawn` with its `agentId` from this list, and a `task` that holds all that it needs to know. If you are not offered that tool, reach it through `tool_call`. Its answer comes later as a message, so end your turn with `sessions_yield` instead of asking for it. A member can use only the tools that you hold, so you have some that are not for your own work.",
  },
  zh: {
    title: "调用成员",
    how: "要把工作交给成员，请调用 `sessions_spawn`：`agentId` 取自下表，`task` 写明对方需要知道的全部信息。如果没有直接提供这个工具，请通过 `tool_call` 调用。答复稍后会以消息送达，所以请用 `sessions_yield` 结束本轮，不要反复查询。成员只能使用你持有的工具，因此其中有些并非供你自己使用。",
  },
};

/** A member's AGENTS.md. A spawned worker is shown no other file, so its soul is here as well. */
export function instructionsFor(
  team: Team,
  member: Member,
  nameOf: (id: string) => string,
): string {
  const { prompt, description, soul } = member;
  const kept = hasContract(team, member) ? null : keptBrief(member, "openclaw");
  return paragraphs([
    prompt,
    prompt.includes(description) ? "" : description,
    kept ?? briefOf(team, member, { nameOf, relay: true, tools: true }),
    member.id === team.coordinator ? callingSection(team, nameOf) : "",
    soul,
  ]);
}

/** People's own text calls a member by its id in the team, which the gateway does not know. */
function callingSection(team: Team, nameOf: (id: string) => string): string {
  const { title, how } = CALLING[team.language];
  const lines = team.members
    .filter(({ id }) => id !== team.coordinator)
    .map(({ id, role }) => `${role || id} (${code(id)}): ${code(`agentId: "${nameOf(id)}"`)}`);
  return lines.length > 0 ? section(title, how, bullets(lines)) : "";
}
