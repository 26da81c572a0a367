import { z } from "zod";
import { ENTRY_KINDS } from "@/lib/catalog/entry";
import { userFinder } from "@/lib/catalog/find-users";
import type { Listed } from "@/lib/catalog/listed";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { readListing } from "./read-catalog";
import { readUses } from "./read-uses";

/** The designs that use a capability, or anything that an entry gives. Live ones come first. */
export const listUsers = defineUseCase({
  permission: "read",
  input: z.union([
    z.object({ id: z.string() }),
    z.object({ kind: z.enum(ENTRY_KINDS), name: z.string() }),
  ]),
  async run(_actor, asked) {
    const { items } = await readListing(db());
    const isAsked = ({ id, entry }: Listed): boolean =>
      "id" in asked ? id === asked.id : entry?.kind === asked.kind && entry.name === asked.name;
    const users = userFinder(await readUses(db()), items)(items.filter(isAsked));
    return ok(users.sort((a, b) => Number(!a.liveVersion) - Number(!b.liveVersion)));
  },
});
