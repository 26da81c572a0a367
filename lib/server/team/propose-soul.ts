import { z } from "zod";
import { ok } from "@/lib/result";
import { composeSoul } from "@/lib/team/design/compose-soul";
import { memberSchema } from "@/lib/team/member";
import { teamSchema } from "@/lib/team/team";
import { defineUseCase } from "../use-case";

/** A soul that fits the member's role and is unlike the team's others. Stores nothing. */
export const proposeSoul = defineUseCase({
  permission: "read",
  input: z.object({ team: teamSchema, member: memberSchema }),
  run: async (_actor, { team, member }) => ok(composeSoul(team, member)),
});
