import { z } from "zod";
import type { EntryKey } from "@/lib/catalog/entry";
import { userFinder } from "@/lib/catalog/find-users";
import type { Listed } from "@/lib/catalog/listed";
import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { readEntries } from "./entries";
import { readListing } from "./read-catalog";
import { readUses } from "./read-uses";

export type CatalogItem = Listed & { users: number };

export interface CatalogPage {
  items: CatalogItem[];
  problems: string[];
  servers: { name: string; isLocal: boolean; tools: number; listedAt: Date; hasFailed: boolean }[];
  folders: string[];
  origins: string[];
  archived: EntryKey[];
}

/** All that the catalog's page shows. A server's address is left to `getServer`, for owners. */
export const getCatalog = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(): Promise<Result<CatalogPage>> {
    const { items, problems } = await readListing(db());
    const usersOf = userFinder(await readUses(db()), items);
    return ok({
      items: items.map((item) => ({ ...item, users: usersOf([item]).length })),
      problems,
      servers: (await readEntries(db(), "server")).map(({ name, content }) => ({
        name,
        isLocal: content.address.transport === "command",
        tools: content.tools.length,
        listedAt: new Date(content.listedAt),
        hasFailed: content.problem !== null,
      })),
      folders: (await readEntries(db(), "folder")).map(({ name }) => name),
      origins: (await readEntries(db(), "origin")).map(({ name }) => name),
      archived: await db().catalogEntry.findMany({
        where: { archivedAt: { not: null } },
        select: { kind: true, name: true },
        orderBy: { archivedAt: "desc" },
      }),
    });
  },
});
