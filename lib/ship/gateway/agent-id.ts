import { slugFor } from "@/lib/text/slug-for";

const MAX_LENGTH = 64;
/** OpenClaw refuses two of these, and `main` is the person's own assistant. */
const RESERVED = ["main", "openclaw", "crestodian"];

/** `<team>-<member>`, spelt so that OpenClaw, which makes an id from a name, leaves it as it is. */
export function agentIdFor(
  design: string,
  member: string | null,
  isTaken: (id: string) => boolean,
): string {
  for (let attempt = 1; ; attempt++) {
    const suffix = attempt === 1 ? "" : `-${attempt}`;
    const id = joined(design, member, MAX_LENGTH - suffix.length) + suffix;
    if (!RESERVED.includes(id) && !isTaken(id)) return id;
  }
}

/** The team's name gives way first, since the member's is what tells the agents apart. */
function joined(design: string, member: string | null, room: number): string {
  if (member === null) return cut(spelt(design), room);
  const team = cut(spelt(design), Math.max(room - spelt(member).length - 1, room / 3));
  return cut(`${team}-${spelt(member)}`, room);
}

function spelt(name: string): string {
  return /^[a-z\d][a-z\d_-]*$/.test(name) ? name : slugFor(name);
}

function cut(id: string, length: number): string {
  return id.slice(0, length).replace(/-+$/, "");
}
