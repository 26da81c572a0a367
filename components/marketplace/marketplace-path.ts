export const MARKETPLACE_PATH = "/marketplace";

/** Hundreds of slugs would overflow a request's headers, and a fragment is never sent. */
export function chosenFragment(slugs: readonly string[]): string {
  return `#designs=${slugs.join(",")}`;
}

/** Null where the fragment chooses nothing, which stands for every design. */
export function chosenIn(fragment: string): string[] | null {
  return new URLSearchParams(fragment.slice(1)).get("designs")?.split(",") ?? null;
}
