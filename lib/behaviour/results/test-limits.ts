import { z } from "zod";

export const DEFAULT_TOKEN_CAP = 1_000_000;
export const DEFAULT_CONCURRENCY = 4;
export const MOST_CONCURRENCY = 16;

export const testLimitsSchema = z.object({
  /** No further case starts once this many tokens have gone in and out. */
  tokenCap: z.int32().min(1).default(DEFAULT_TOKEN_CAP),
  concurrency: z.int().min(1).max(MOST_CONCURRENCY).default(DEFAULT_CONCURRENCY),
});
export type TestLimits = z.infer<typeof testLimitsSchema>;
