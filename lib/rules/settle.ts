import type { Finding, Fix } from "./finding";

/** A guard against two fixes that undo each other. Real files settle in a handful of passes. */
const MAX_PASSES = 100;

/** Applies safe fixes one at a time, because mending one line can change how the next is read. */
export function settle<Content>(
  content: Content,
  check: (content: Content) => Finding[],
  apply: (content: Content, fix: Fix) => Content,
): Content {
  const applyFirstFix = (current: Content): Content | null => {
    for (const { fix } of check(current)) {
      if (!fix?.safe) continue;
      const fixed = apply(current, fix);
      if (JSON.stringify(fixed) !== JSON.stringify(current)) return fixed;
    }
    return null;
  };
  let current = content;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const fixed = applyFirstFix(current);
    if (!fixed) break;
    current = fixed;
  }
  return current;
}
