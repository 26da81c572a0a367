import type { z } from "zod";
import type { JsonRecord } from "@/lib/formats/json";
import type { Run } from "@/lib/team/dry-run/run";
import { runScenario } from "@/lib/team/dry-run/run-scenario";
import type { MemberInput } from "@/lib/team/member";
import { scenarioSchema } from "@/lib/team/scenario";
import { makeTeam, type Team, type TeamInput } from "@/lib/team/team";

/** A member whose handoffs are given as `{ target: condition }`. */
export function member(
  id: string,
  handoffs: Record<string, string> = {},
  more: MemberInput = {},
): MemberInput {
  const rules = Object.entries(handoffs).map(([target, condition]) => ({ target, condition }));
  return { id, handoffs: rules, ...more };
}

export function objectOf(properties: JsonRecord, required?: string[]): JsonRecord {
  return { type: "object", properties, ...(required && { required }) };
}

/** A desk that sorts parcels by weight: under 5 by bike, and the rest by van. */
export function parcelTeam(desk: MemberInput = {}, more: TeamInput = {}): Team {
  const handoffs = { bike: "parcel.kg < 5", van: "parcel.kg >= 5" };
  return makeTeam({
    name: "Parcels",
    pattern: "pipeline",
    coordinator: "desk",
    members: [member("desk", handoffs, desk), member("bike"), member("van")],
    ...more,
  });
}

export function run(team: Team, scenario: z.input<typeof scenarioSchema> = {}): Run {
  return runScenario(team, scenarioSchema.parse(scenario));
}
