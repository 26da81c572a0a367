import { z } from "zod";
import { ROUTER_METHODS } from "@/lib/routing/router";
import type { Db } from "../database/client";

const KEY = "router";

export const routerSettingSchema = z.object({
  /** What the owner wants. Where it cannot be had, the next simpler method stands in. */
  method: z.enum(ROUTER_METHODS).default("embedding"),
  /** Holds a sentence model to use instead of the downloaded one. */
  folder: z.string().nullable().default(null),
});
export type RouterSetting = z.infer<typeof routerSettingSchema>;

export async function readRouterSetting(db: Db): Promise<RouterSetting> {
  const row = await db.setting.findUnique({ where: { key: KEY } });
  return routerSettingSchema.parse(JSON.parse(row?.value ?? "{}"));
}

export async function writeRouterSetting(tx: Db, change: Partial<RouterSetting>): Promise<void> {
  const value = JSON.stringify({ ...(await readRouterSetting(tx)), ...change });
  await tx.setting.upsert({ where: { key: KEY }, create: { key: KEY, value }, update: { value } });
}
