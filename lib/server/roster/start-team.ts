import { z } from "zod";
import { MAX_TEAM_SIZE, SEATS } from "@/lib/routing/recommend/recommendation";
import { teamOfPicks } from "@/lib/routing/recommend/team-of-picks";
import { pinSchema } from "@/lib/team/member";
import { db } from "../database/client";
import { freeName } from "../design/free-name";
import { createTeam } from "../team/create-team";
import { defineUseCase } from "../use-case";
import { readPinned } from "../version/read-pinned";
import { taskSchema } from "./task-schema";

const pickSchema = pinSchema.extend({ seat: z.enum(SEATS) });

/** Makes a draft team of recommended agents, each pinned to its version. */
export const startTeam = defineUseCase({
  permission: "edit",
  input: z.object({ task: taskSchema, picks: z.array(pickSchema).min(1).max(MAX_TEAM_SIZE) }),
  async run(actor, { task, picks }) {
    const members = [];
    for (const { seat, ...pin } of picks) {
      const pinned = await readPinned(db(), pin);
      if (!pinned.ok) return pinned;
      members.push({ ...pinned.value, seat });
    }
    const name = await freeName(db(), "team", `${picks[0]?.slug}-team`);
    return createTeam(actor, { team: teamOfPicks(name, task, members), confirmed: false });
  },
});
