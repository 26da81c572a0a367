import { libraryPath } from "@/lib/design/design-kind";
import type { KindFilter, LibraryFilter } from "@/lib/design/library-filter";

/** The library's URL after a change of filter, which also goes back to the first page. */
export function libraryUrl({ kind, ...filter }: KindFilter, change: LibraryFilter): string {
  const entries = Object.entries({ ...filter, page: undefined, ...change });
  const query = new URLSearchParams(
    entries.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  ).toString();
  return `${libraryPath(kind)}${query && `?${query}`}`;
}
