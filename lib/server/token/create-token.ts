import { randomBytes, randomUUID } from "node:crypto";
import { z } from "zod";
import { LONGEST_TOKEN_DAYS, TOKEN_SCOPES } from "@/lib/api/token-scopes";
import { personNameSchema } from "@/lib/people/credentials";
import { fail, ok } from "@/lib/result";
import { hashSecret } from "../account/random-secret";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { listedToken, stateOf, WITH_ACTORS } from "./stored-token";

const DAY_MS = 86_400_000;

/** Lets a person, or a scanner of secrets, tell what one is. */
const PREFIX = "muster_";

/** The secret is given once, as only its hash is stored. */
export const createToken = defineUseCase({
  permission: "administer",
  input: z.object({
    name: personNameSchema,
    scopes: z.array(z.enum(TOKEN_SCOPES)).default([]),
    /** Left out, it never expires. */
    days: z.int().min(1).max(LONGEST_TOKEN_DAYS).optional(),
  }),
  run: (actor, { name, scopes: asked, days }) =>
    transaction(async (tx) => {
      // The command line acts as the first owner, who may have left or stepped down since.
      const maker = await tx.actor.findUniqueOrThrow({ where: { id: actor.id } });
      if (maker.removedAt || maker.role !== "owner") {
        const remedy = "Name a present owner with `--as EMAIL`.";
        return fail("forbidden", `${maker.name} is no longer an owner.`, remedy);
      }
      const namesakes = await tx.apiToken.findMany({
        where: { actor: { name } },
        include: WITH_ACTORS,
      });
      if (namesakes.some((token) => stateOf(token) === "active")) {
        const remedy = "Choose another name, so that the audit log tells them apart.";
        return fail("name_taken", `A token called \`${name}\` is in use.`, remedy);
      }

      const id = randomUUID();
      const secret = PREFIX + randomBytes(32).toString("hex");
      const scopes = TOKEN_SCOPES.filter((scope) => scope === "read" || asked.includes(scope));
      // The role in this row gives nothing: a token acts under its maker's.
      await tx.actor.create({ data: { id, kind: "token", role: "viewer", name } });
      const token = await tx.apiToken.create({
        data: {
          id,
          secretHash: hashSecret(secret),
          scopes: JSON.stringify(scopes),
          makerId: maker.id,
          expiresAt: days === undefined ? null : new Date(Date.now() + days * DAY_MS),
        },
        include: WITH_ACTORS,
      });
      await recordEvent(tx, actor, null, { action: "token.created", name, scopes });
      return ok({ ...listedToken(token), secret });
    }),
});
