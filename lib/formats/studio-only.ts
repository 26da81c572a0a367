import type { AgentField } from "@/lib/agent/agent";
import type { Team } from "@/lib/team/team";
import type { Loss } from "./format";

/** What the studio keeps to sort and test a design. No host runs it differently without them. */
const STUDIO_FIELDS = new Map<string, string>([
  ["division", "division"],
  ["tags", "tags"],
  ["triggerCases", "trigger cases"],
  ["behaviourCases", "behaviour cases"],
  ["owner", "owner"],
  ["created", "dates"],
  ["updated", "dates"],
  ["discovery", "discovery answers"],
  ["scenarios", "scenarios"],
] satisfies [AgentField | keyof Team, string][]);

function isStudioOnly({ field, fate, widens }: Loss): boolean {
  return fate === "lost" && !widens && STUDIO_FIELDS.has(field);
}

/** The losses that can change what the agent does. */
export function tellingLosses(losses: readonly Loss[]): Loss[] {
  return losses.filter((loss) => !isStudioOnly(loss));
}

/** The other losses, by the names of their fields. */
export function leftInStudio(losses: readonly Loss[]): string[] {
  return [
    ...new Set(losses.filter(isStudioOnly).flatMap(({ field }) => STUDIO_FIELDS.get(field) ?? [])),
  ];
}
