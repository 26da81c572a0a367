import { z } from "zod";
import { REAL_TEST_POLICIES } from "@/lib/models/real-test-policy";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { REAL_TEST_KEY, readRealTestPolicy, requiresRealTest } from "./read-policy";

export const setRealTestPolicy = defineUseCase({
  permission: "administer",
  input: z.object({ policy: z.enum(REAL_TEST_POLICIES) }),
  run: (actor, { policy }) =>
    transaction(async (tx) => {
      if (policy === (await readRealTestPolicy(tx))) return ok(undefined);
      const [key, value] = [REAL_TEST_KEY, policy];
      await tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
      const isRequired = await requiresRealTest(tx);
      await recordEvent(tx, actor, null, {
        action: "policy.real-test-changed",
        policy,
        isRequired,
      });
      return ok(undefined);
    }),
});
