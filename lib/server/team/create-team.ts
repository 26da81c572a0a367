import { createTeamContent } from "@/lib/formats/team/team-content";
import { teamSchema } from "@/lib/team/team";
import { transaction } from "../database/client";
import { flowEndingSchema, storeFromFlow } from "../design/store-from-flow";
import { defineUseCase } from "../use-case";

/** The end of the team flow. The team is kept in Muster's own format, which holds all of it. */
export const createTeam = defineUseCase({
  permission: "edit",
  input: flowEndingSchema.extend({ team: teamSchema }),
  run(actor, { team, ...ending }) {
    const created = new Date().toISOString().replace(/\.\d+/, "");
    const dated = { ...team, owner: team.owner || actor.name, created, updated: created };
    const content = createTeamContent(dated, "muster");
    return transaction((tx) => storeFromFlow(tx, actor, content, ending));
  },
});
