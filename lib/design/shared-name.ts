import { firstFree } from "@/lib/text/slugify";

/** An agent whose draft or live version has a name that another's has too. */
export interface Namesake {
  slug: string;
  revision: number;
  description: string;
  /** The file that it was imported from. */
  sourcePath: string | null;
}

export interface SharedName {
  name: string;
  /** The one that is live under the name, or else the first by its slug. */
  keeper: Namesake & { isLive: boolean };
  others: (Namesake & { proposed: string })[];
}

/**
 * A free name for one agent. A slug that is the name with a number serves as it is, so that the
 * two agree. `taken` gains the name that is given.
 */
export function proposeName(
  name: string,
  slug: string,
  taken: { names: Set<string>; slugs: ReadonlySet<string> },
): string {
  const isNumbered = slug.startsWith(name) && /^-\d+$/.test(slug.slice(name.length));
  const free =
    isNumbered && !taken.names.has(slug)
      ? slug
      : firstFree(name, (one) => taken.names.has(one) || taken.slugs.has(one));
  taken.names.add(free);
  return free;
}
