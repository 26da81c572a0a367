import { z } from "zod";
import { ok } from "@/lib/result";
import { may } from "../actor/actor";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";

/** What stands between a visitor and the studio. */
export const getEntrance = defineUseCase({
  permission: "enter",
  input: z.object({}),
  async run(actor) {
    if (may(actor, "read")) return ok("open" as const);
    return ok((await db().user.count()) > 0 ? ("sign-in" as const) : ("setup" as const));
  },
});
