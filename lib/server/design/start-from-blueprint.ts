import { z } from "zod";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { fail, ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { freeName } from "./free-name";

/** A blueprint's answers under a name that is free, in this language if it has it. Stores nothing. */
export const startFromBlueprint = defineUseCase({
  permission: "read",
  input: z.object({ id: z.string(), language: z.enum(LANGUAGES) }),
  async run(_actor, { id, language }) {
    const blueprint = [...blueprintsIn(language), ...blueprintsIn("en")].find((b) => b.id === id);
    if (!blueprint) return fail("not_found", `There is no blueprint "${id}".`, "Choose another.");
    return ok({
      ...blueprint.answers,
      name: await freeName(db(), "agent", blueprint.answers.name),
    });
  },
});
