import { z } from "zod";
import { ok } from "@/lib/result";
import { recommend } from "@/lib/routing/recommend/recommend";
import type { Recommended } from "@/lib/routing/recommend/recommendation";
import { db } from "../database/client";
import { studioRouter } from "../routing/open-router";
import { readRoster } from "../routing/read-roster";
import { defineUseCase } from "../use-case";
import { taskSchema } from "./task-schema";

/** The live agents that should take a task, each with its reason, slug and version. */
export const recommendTeam = defineUseCase({
  permission: "read",
  input: z.object({ task: taskSchema }),
  async run(_actor, { task }) {
    const roster = await readRoster(db());
    const { team, alternatives, ...rest } = await recommend(await studioRouter(db()), roster, task);
    const located = (pick: Recommended) => {
      const agent = roster.find(({ name }) => name === pick.name);
      return agent ? { ...pick, slug: agent.slug, version: agent.version } : [];
    };
    return ok({
      ...rest,
      team: team.flatMap(located),
      alternatives: alternatives.flatMap(located),
    });
  },
});
