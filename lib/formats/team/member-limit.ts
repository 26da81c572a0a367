import { LIMITS } from "@/lib/limits";
import type { Place, ReadProblem } from "./team-format";

export function tooManyMembers(count: number, place: () => Place): ReadProblem | null {
  if (count <= LIMITS.members) return null;
  return {
    ...place(),
    message: `The team has ${count} members, and the limit is ${LIMITS.members}.`,
    remedy: "Split it into smaller teams.",
    path: ["members"],
    severity: "error",
  };
}
