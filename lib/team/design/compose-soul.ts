import type { Member } from "../member";
import type { Team } from "../team";
import { seatOf } from "./seat";
import { voiceOfTeam } from "./voice";
import { writeSoul } from "./write/write-soul";

/** A soul that fits the member's work, and is unlike the team's others. */
export function composeSoul(team: Team, member: Member): string {
  const others = team.members.filter(({ id }) => id !== member.id).map(({ soul }) => soul);
  return writeSoul(seatOf(member), others, voiceOfTeam(team));
}
