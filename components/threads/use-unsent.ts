import type { Remark } from "@/lib/threads/thread";
import { useMe } from "../account/me";
import { type Parser, useKeptState } from "../ui/use-kept-state";

export const BLANK_REMARK: Remark = { body: "", suggestion: null };

const KEPT_REMARK: Parser<Remark | null> = {
  parse(kept) {
    const { body, suggestion }: Record<string, unknown> = Object(kept);
    if (typeof body !== "string") return null;
    return { body, suggestion: typeof suggestion === "string" ? suggestion : null };
  },
};

/** What one person has begun in one design. It outlives live updates, a reload and a closed tab. */
export function useUnsent<T>(
  slug: string,
  name: string,
  schema: Parser<T>,
): [T | null, (value: T | null) => void] {
  return useKeptState(`muster:unsent:${useMe().id}:${slug}:${name}`, schema);
}

export function useUnsentRemark(
  slug: string,
  name: string,
): [Remark | null, (remark: Remark | null) => void] {
  return useUnsent(slug, name, KEPT_REMARK);
}
