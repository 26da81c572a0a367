import { firstFree } from "@/lib/text/slugify";
import { type Member, makeMember } from "../member";
import { entryOf, findMember, type Team } from "../team";
import type { RoleType } from "../vocabulary";
import { composeSoul } from "./compose-soul";
import type { Craft } from "./crafts/craft";
import { general } from "./crafts/general";
import { notify } from "./crafts/notify";
import { record } from "./crafts/record";
import { verify } from "./crafts/verify";
import { asciiName, fieldKey } from "./read/glossary";
import { seatOf } from "./seat";
import { shareSystems } from "./shape/apply-systems";
import { voiceOfTeam } from "./voice";
import { declareItem, declareResult } from "./write/describe-flow";
import { orderOf } from "./write/order-of";
import { giveLenses } from "./write/teach-members";
import { writeMember } from "./write/write-member";

const CRAFT_OF_ROLE: Partial<Record<RoleType, Craft>> = {
  validator: verify,
  interface: notify,
  data: record,
};

/** One more member, whole but for its handoffs, which are drawn on the graph. */
export function composeMember(
  team: Team,
  seed: { role: string; description: string; roleType: RoleType },
): Member {
  const voice = voiceOfTeam(team);
  const id = firstFree(
    asciiName(seed.role) || "member",
    (taken) => findMember(team, taken) !== undefined,
  );
  const member = makeMember({
    ...seed,
    id,
    role: seed.role.trim() || id,
    rateLimits: entryOf(team)?.rateLimits ?? {},
  });
  const seat = seatOf(member);
  if (seat.crafts[0] === general) seat.crafts = [CRAFT_OF_ROLE[seed.roleType] ?? general];
  const [craft = general] = seat.crafts;
  if (seed.description.trim() === "")
    member.description = voice.fill(craft[team.language].character);
  else seat.duties = [orderOf({ does: seed.description.trim(), when: "" }, voice)];

  const tools = seat.crafts
    .flatMap((one) => one.tools)
    .filter((tool) => tool !== "Write" || seed.roleType !== "validator");
  member.tools.allow = [...new Set(["Read", ...tools])];
  shareSystems(team, seat, voice);
  declareItem(seat, voice, false);
  declareResult(seat, fieldKey(id, craft.key), craft, voice);
  giveLenses([seat], voice);
  writeMember(seat, [], team.name, voice);
  return { ...member, soul: composeSoul(team, member) };
}
