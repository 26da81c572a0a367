import { type Discovery, discoverySchema } from "@/lib/team/discovery";
import type { Team } from "@/lib/team/team";
import { Part } from "./part";

const BLANK = discoverySchema.parse({});

/** An imported team has no answers until a person gives one. */
export function discoveryOf(team: Part<Team>): Part<Discovery> {
  const { value, update, path } = team.at("discovery");
  return new Part(value ?? BLANK, (change) => update((before) => change(before ?? BLANK)), path);
}
