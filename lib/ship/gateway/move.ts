import { isFile, isSameButForName, type Parts, pickParts } from "./parts";

/** What happens to one agent. Only the parts that `to` names are written. */
export interface Move {
  agentId: string;
  existence: "create" | "keep" | "delete";
  from: Parts;
  to: Parts;
}

/** What takes back as much of a move as was made. A part that is someone else's by now is left. */
export function reversed({ agentId, existence, from, to }: Move, present: Parts | null): Move[] {
  if (!present) {
    return existence === "delete" ? [{ agentId, existence: "create", from: {}, to: from }] : [];
  }
  const keys = Object.keys(to)
    .filter((key) => key in from && (existence !== "create" || isFile(key)))
    .filter((key) => [to, from].some((parts) => isSameButForName(parts, present, key)));
  return [
    {
      agentId,
      existence: existence === "create" ? "delete" : "keep",
      from: pickParts(present, keys),
      to: pickParts(from, keys),
    },
  ];
}
