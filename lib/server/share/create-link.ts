import { randomBytes, randomUUID } from "node:crypto";
import { z } from "zod";
import { LINK_ACCESSES } from "@/lib/people/roles";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { findVersion } from "../version/find-version";
import { linkAddress } from "./link-address";

const TOKEN_BYTES = 24;
const DAY_MS = 86_400_000;
const LONGEST_DAYS = 3_650;

export const createLink = defineUseCase({
  permission: "edit",
  input: z
    .object({
      slug: z.string(),
      /** Null for a link that follows the draft. */
      version: z.int32().nullable().default(null),
      access: z.enum(LINK_ACCESSES),
      /** Null for a link that lasts until it is revoked. */
      days: z.number().positive().max(LONGEST_DAYS).nullable().default(30),
    })
    .refine(
      ({ version, access }) => version === null || access !== "edit",
      "A version never changes, so only a link to the draft can edit.",
    ),
  run: (actor, { slug, version, access, days }) =>
    transaction(async (tx) => {
      const design = await findUnarchived(tx, slug);
      if (!design.ok) return design;
      const fixed = version === null ? null : await findVersion(tx, design.value, version);
      if (fixed && !fixed.ok) return fixed;
      const { id, token, designId } = await tx.shareLink.create({
        data: {
          id: randomUUID(),
          token: randomBytes(TOKEN_BYTES).toString("base64url"),
          designId: design.value.id,
          version,
          access,
          creatorId: actor.id,
          expiresAt: days === null ? null : new Date(Date.now() + days * DAY_MS),
        },
      });
      await recordEvent(tx, actor, designId, { action: "link.created", link: id, access });
      return ok({ id, token, address: linkAddress(token) });
    }),
});
