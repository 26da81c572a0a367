/** When a version needs a behaviour case that was run on real data. */
export const REAL_TEST_POLICIES = ["with-model", "always", "never"] as const;
export type RealTestPolicy = (typeof REAL_TEST_POLICIES)[number];

export const REAL_TEST_LABELS: Record<RealTestPolicy, string> = {
  "with-model": "While there is a default model",
  always: "Always",
  never: "Never",
};
