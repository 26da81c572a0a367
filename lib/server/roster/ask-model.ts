import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { db } from "../database/client";
import { decidingRouter } from "../routing/open-router";
import { readRoster } from "../routing/read-roster";
import { defineUseCase } from "../use-case";
import { taskSchema } from "./task-schema";

/** Which live agent the default model hands a prompt to. It spends tokens, so it is for editors. */
export const askModel = defineUseCase({
  permission: "edit",
  input: z.object({ prompt: taskSchema }),
  async run(_actor, { prompt }) {
    const [router, roster] = [await decidingRouter(db()), await readRoster(db())];
    if (!router.asks) {
      const remedy = "An owner can choose that method in Settings › Routing.";
      return fail("unavailable", "This studio does not route by a model.", remedy);
    }
    const [routing] = await router.route(roster, [prompt]);
    const agent = roster.find(({ name }) => name === routing?.chosen);
    return ok({ chosen: agent ? { name: agent.name, slug: agent.slug } : null });
  },
});
