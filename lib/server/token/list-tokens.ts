import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { listedToken, WITH_ACTORS } from "./stored-token";

/** Newest first. An expired one stays until it is revoked, to explain the script that stopped. */
export const listTokens = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run() {
    const tokens = await db().apiToken.findMany({
      where: { revokedAt: null },
      include: WITH_ACTORS,
      orderBy: { createdAt: "desc" },
    });
    return ok(tokens.map(listedToken));
  },
});
