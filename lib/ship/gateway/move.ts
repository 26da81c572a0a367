import { DELEGATES, isSameButForName, type Parts, pickParts } from "./parts";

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
  if (existence === "delete") {
    // It was spared, but the gateway has struck from its list the agents that were not.
    return [{ agentId, existence: "keep", from: {}, to: pickParts(from, [DELEGATES]) }];
  }
  const keys = Object.keys(to)
    .filter((key) => key in from)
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
