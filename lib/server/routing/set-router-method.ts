import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { readRouterSetting, routerSettingSchema, writeRouterSetting } from "./router-setting";

export const setRouterMethod = defineUseCase({
  permission: "administer",
  input: z.object({ method: routerSettingSchema.shape.method.unwrap() }),
  run: (actor, { method }) =>
    transaction(async (tx) => {
      if ((await readRouterSetting(tx)).method === method) return ok(undefined);
      await writeRouterSetting(tx, { method });
      await recordEvent(tx, actor, null, { action: "router.method-set", method });
      return ok(undefined);
    }),
});
