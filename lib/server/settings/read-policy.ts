import { REAL_TEST_POLICIES, type RealTestPolicy } from "@/lib/models/real-test-policy";
import type { Db } from "../database/client";

export const APPROVALS_KEY = "approvals";
export const REAL_TEST_KEY = "real-test";

/** How many approvals a version needs before it is published. At 0 the policy is off. */
export async function readRequiredApprovals(db: Db): Promise<number> {
  const row = await db.setting.findUnique({ where: { key: APPROVALS_KEY } });
  return row ? Number(row.value) : 0;
}

/** Until an owner chooses, it follows the model, so that a studio with none can still publish. */
export async function readRealTestPolicy(db: Db): Promise<RealTestPolicy> {
  const row = await db.setting.findUnique({ where: { key: REAL_TEST_KEY } });
  return REAL_TEST_POLICIES.find((policy) => policy === row?.value) ?? "with-model";
}

/** Whether a version now needs a behaviour case, run on real data, to pass. */
export async function requiresRealTest(db: Db): Promise<boolean> {
  const policy = await readRealTestPolicy(db);
  if (policy !== "with-model") return policy === "always";
  return (await db.modelEndpoint.count({ where: { isDefault: true } })) > 0;
}
