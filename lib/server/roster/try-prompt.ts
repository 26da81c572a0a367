import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { decidingRouter, studioRouter } from "../routing/open-router";
import { readRoster } from "../routing/read-roster";
import { defineUseCase } from "../use-case";
import { taskSchema } from "./task-schema";

const RANKED = 5;

/** Which live agent would get a prompt, and how the nearest stand. */
export const tryPrompt = defineUseCase({
  permission: "read",
  input: z.object({ prompt: taskSchema }),
  async run(_actor, { prompt }) {
    const [router, roster] = [await studioRouter(db()), await readRoster(db())];
    const [routing] = await router.route(roster, [prompt], { ranked: RANKED });
    const ranking = (routing?.ranking ?? []).flatMap((candidate) => {
      const agent = roster.find(({ name }) => name === candidate.name);
      const isNear = candidate.score > 0 || candidate.why.excludedBy !== null;
      return agent && isNear ? { ...candidate, slug: agent.slug } : [];
    });
    const decider = (await decidingRouter(db())).asks?.model ?? null;
    return ok({ method: router.method, decider, chosen: routing?.chosen ?? null, ranking });
  },
});
