import type { Team } from "@/lib/team/team";
import { suggest } from "../suggest";

/** The id that an unknown name most likely stands for: a slip, a member's title, or part of an id. */
export function suggestMember({ members }: Team, name: string): string | null {
  const ids = members.map(({ id }) => id).filter((id) => id !== "");
  const roles = members.map(({ role }) => role).filter((role) => role !== "");
  const title = suggest(name, roles);
  const [whole, ...others] = ids.filter((id) => id.split(/[-_]/).includes(name.toLowerCase()));
  return (
    suggest(name, ids) ??
    (members.find(({ role }) => role === title)?.id || (others.length === 0 && whole) || null)
  );
}
