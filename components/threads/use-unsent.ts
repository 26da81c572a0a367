import { z } from "zod";
import type { Remark } from "@/lib/threads/thread";
import { useMe } from "../account/me";
import { useKeptState } from "../ui/use-kept-state";

const unsentRemarkSchema = z.object({ body: z.string(), suggestion: z.string().nullable() });

export const BLANK_REMARK: Remark = { body: "", suggestion: null };

/** What one person has begun in one design. It outlives live updates, a reload and a closed tab. */
export function useUnsent<T>(
  slug: string,
  name: string,
  schema: z.ZodType<T>,
): [T | null, (value: T | null) => void] {
  return useKeptState(`muster:unsent:${useMe().id}:${slug}:${name}`, schema);
}

export function useUnsentRemark(
  slug: string,
  name: string,
): [Remark | null, (remark: Remark | null) => void] {
  return useUnsent(slug, name, unsentRemarkSchema);
}
