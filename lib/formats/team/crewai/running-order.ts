import { parseCondition } from "@/lib/team/conditions/parse-condition";
import type { Member } from "@/lib/team/member";
import { entryOf, findMember, type Team } from "@/lib/team/team";

/** One member's turn in a sequential crew. */
export interface Turn {
  member: Member;
  /** The earlier members that may hand work to it. */
  senders: Member[];
  /** Whether all work comes this way, whatever its data. */
  isCertain: boolean;
}

/** Each member after all that hand to it. Null where work can come round again. */
export function runningOrder(team: Team): Turn[] | null {
  const entry = entryOf(team);
  if (!entry) return [];
  const hasRouting = team.members.some(({ handoffs }) => handoffs.length > 0);
  if (!hasRouting) return unroutedOrder(team, entry);

  const turns: Turn[] = [];
  const waiting = new Map(team.members.map((member) => [member, sendersOf(team, member, entry)]));
  while (waiting.size > 0) {
    const ready = [...waiting].find(([, senders]) => !senders.some((one) => waiting.has(one)));
    if (!ready) return null;
    const [member, senders] = ready;
    const isCertain =
      member === entry ||
      turns.some((turn) => turn.isCertain && certainTargets(team, turn.member).includes(member));
    turns.push({ member, senders, isCertain });
    waiting.delete(member);
  }
  return turns;
}

function unroutedOrder({ members, pattern }: Team, entry: Member): Turn[] {
  const order = [entry, ...members.filter((member) => member !== entry)];
  return order.map((member, at) => ({
    member,
    senders: order.slice(0, at).slice(0, pattern === "broadcast" ? 1 : at),
    isCertain: true,
  }));
}

/** A crew has one way in, so a member that only its own trigger starts is the entry's to call. */
function sendersOf(team: Team, member: Member, entry: Member): Member[] {
  const senders = team.members.filter(({ handoffs }) =>
    handoffs.some(({ target }) => findMember(team, target) === member),
  );
  return senders.length > 0 || member === entry ? senders : [entry];
}

function certainTargets(team: Team, { handoffs }: Member): Member[] {
  // In a pipeline only the first handoff that holds is taken.
  return (team.pattern === "broadcast" ? handoffs : handoffs.slice(0, 1))
    .filter(({ condition }) => {
      const parsed = parseCondition(condition);
      if (parsed.kind !== "expression") return parsed.kind === "otherwise" && handoffs.length === 1;
      return parsed.expression.type === "constant" && parsed.expression.value;
    })
    .flatMap(({ target }) => findMember(team, target) ?? []);
}
