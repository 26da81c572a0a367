import type { Db } from "../database/client";

export const APPROVALS_KEY = "approvals";
export const REAL_TEST_KEY = "real-test";

/** How many approvals a version needs before it is published. At 0 the policy is off. */
export async function readRequiredApprovals(db: Db): Promise<number> {
  const row = await db.setting.findUnique({ where: { key: APPROVALS_KEY } });
  return row ? Number(row.value) : 0;
}

/**
 * Whether a version needs a behaviour case, run on real data, to pass. Until an owner chooses, it
 * does while there is a default model, so that removing the model leaves nobody unable to publish.
 */
export async function requiresRealTest(db: Db): Promise<boolean> {
  const chosen = await db.setting.findUnique({ where: { key: REAL_TEST_KEY } });
  if (chosen) return chosen.value === "true";
  return (await db.modelEndpoint.count({ where: { isDefault: true } })) > 0;
}
