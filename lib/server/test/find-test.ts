import type { DesignAddress } from "@/lib/design/design-kind";
import type { Db } from "../database/client";
import type { Prisma } from "../database/generated/client";

export interface TestAddress extends DesignAddress {
  run: number;
  version: number;
}

/** Where the newest test that fits is shown. */
export async function findTest(
  db: Db,
  where: Prisma.TestRunWhereInput,
): Promise<TestAddress | null> {
  const design = { select: { kind: true, slug: true } };
  const test = await db.testRun.findFirst({
    where,
    select: { id: true, version: { select: { number: true, design } } },
    orderBy: { id: "desc" },
  });
  return test && { ...test.version.design, run: test.id, version: test.version.number };
}
