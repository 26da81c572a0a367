const MAX_LENGTH = 64;

/** Lower-case ASCII words joined by hyphens. Empty when the text has no Latin letter or digit. */
export function slugify(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-/, "")
    .slice(0, MAX_LENGTH)
    .replace(/-$/, "");
}

/** `base`, or the first of `base-2`, `base-3`, … that is free. */
export function firstFree(base: string, isTaken: (candidate: string) => boolean): string {
  let candidate = base;
  for (let suffix = 2; isTaken(candidate); suffix++) candidate = `${base}-${suffix}`;
  return candidate;
}
