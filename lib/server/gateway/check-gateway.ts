import { z } from "zod";
import { fail } from "@/lib/result";
import { plainTextWarning } from "@/lib/ship/gateway/plain-text-warning";
import { db } from "../database/client";
import { findTarget } from "../target/find-target";
import { defineUseCase } from "../use-case";
import { withGateway } from "./connect";
import { listAgents } from "./methods";

export const checkGateway = defineUseCase({
  permission: "publish",
  input: z.object({ target: z.string() }),
  async run(_actor, { target: name }) {
    const target = await findTarget(db(), name);
    if (!target.ok) return target;
    if (target.value.kind !== "gateway") {
      return fail("invalid", `${name} is a folder, not a gateway.`, "Choose a gateway.");
    }
    return withGateway(target.value, async (gateway) => ({
      version: gateway.version,
      agents: (await listAgents(gateway)).length,
      warning: plainTextWarning(target.value.address),
    }));
  },
});
