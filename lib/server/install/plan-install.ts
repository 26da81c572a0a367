import { z } from "zod";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { ok, type Result } from "@/lib/result";
import { type Plan, shipRequestSchema } from "@/lib/ship/plan";
import { TARGET_KINDS } from "@/lib/ship/target";
import { may } from "../actor/actor";
import { db } from "../database/client";
import { findTarget } from "../target/find-target";
import { defineUseCase, forbidden } from "../use-case";
import { preparePlan } from "./prepare-plan";

/** A place that a dry run looks at without registering it. */
const unregisteredSchema = z.object({
  name: z.string(),
  kind: z.enum(TARGET_KINDS),
  address: z.string(),
  hosts: z.array(z.enum(ANY_FORMAT_IDS)),
});

/** Says what a request would do, and changes nothing. It shows files that the target holds. */
export const planInstall = defineUseCase({
  permission: "publish",
  input: z.object({
    target: z.union([z.string(), unregisteredSchema]),
    request: shipRequestSchema,
  }),
  async run(actor, { target: given, request }): Promise<Result<Plan>> {
    const isNamed = typeof given === "string";
    if (!isNamed && !may(actor, "administer")) return forbidden(actor, "administer");
    const target = isNamed
      ? await findTarget(db(), given)
      : ok({ id: "", ...given, isLinked: false });
    if (!target.ok) return target;
    const prepared = await preparePlan(target.value, request);
    return prepared.ok ? ok(prepared.value.plan) : prepared;
  },
});
