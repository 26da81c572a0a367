import type { Db } from "../database/client";

export const APPROVALS_KEY = "approvals";

/** How many approvals a version needs before it is published. At 0 the policy is off. */
export async function readRequiredApprovals(db: Db): Promise<number> {
  const row = await db.setting.findUnique({ where: { key: APPROVALS_KEY } });
  return row ? Number(row.value) : 0;
}
