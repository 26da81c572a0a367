import { oneLine } from "@/lib/agent/compose/sentences";
import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { namesIn } from "./crew";
import { takeKey } from "./keys";
import { asText } from "./placeholders";

/** What a crew calls a team's members and tasks, and how it quotes their text. */
export interface Naming {
  keyOf(member: Member): string;
  /** CrewAI tells agents apart, and delegates, by role. */
  roleOf(member: Member): string;
  /** A key that nothing else in the crew has. */
  taskKey(wanted: string): string;
  text(text: string): string;
}

/** The keys that a crew's files already use, which an edit must not respell. */
export interface KeysInUse {
  /** In the order of the members, with a gap for each that needs a new one. */
  agents: readonly (string | undefined)[];
  tasks: readonly string[];
}

export function namingOf(team: Team, inUse?: KeysInUse): Naming {
  const placeholders = namesIn(team.hosts.crewai?.placeholders);
  const text = (words: string): string => asText(words, placeholders);
  const unclaimed = new Set(inUse?.tasks);
  const taken = new Set([...(inUse?.agents ?? []).flatMap((key) => key ?? []), ...unclaimed]);
  const spoken = new Set<string>();
  const names = new Map<Member, { key: string; role: string }>();

  for (const [at, member] of team.members.entries()) {
    const key = inUse?.agents[at] ?? takeKey(member.id, "agent", taken);
    let role = text(member.role.trim()) || key;
    // Delegation takes a role in square brackets for a list.
    while (spoken.has(asSpoken(role)) || /^\[.*\]$/s.test(role)) role = `${role} (${key})`;
    spoken.add(asSpoken(role));
    names.set(member, { key, role });
  }
  return {
    keyOf: (member) => names.get(member)?.key ?? member.id,
    roleOf: (member) => names.get(member)?.role ?? member.role,
    taskKey: (wanted) => (unclaimed.delete(wanted) ? wanted : takeKey(wanted, "task", taken)),
    text,
  };
}

/** Delegation ignores case, spacing and double quotes. */
function asSpoken(role: string): string {
  return oneLine(role).replaceAll('"', "").toLowerCase();
}
