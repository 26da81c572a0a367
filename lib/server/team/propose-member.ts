import { z } from "zod";
import { ok } from "@/lib/result";
import { composeMember } from "@/lib/team/design/compose-member";
import { teamSchema } from "@/lib/team/team";
import { ROLE_TYPES } from "@/lib/team/vocabulary";
import { defineUseCase } from "../use-case";

/** One more member for a team, whole, from its title and a line. Stores nothing. */
export const proposeMember = defineUseCase({
  permission: "read",
  input: z.object({
    team: teamSchema,
    role: z.string().trim().min(1).max(200),
    description: z.string().trim().max(2_000),
    roleType: z.enum(ROLE_TYPES),
  }),
  run: async (_actor, { team, ...seed }) => ok(composeMember(team, seed)),
});
