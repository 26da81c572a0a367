/** Parameters of the query. Null takes one out. */
type Params = Readonly<Record<string, string | null>>;

interface Options {
  /** For a change that Back should not undo, such as each letter of a search. */
  replace?: boolean;
  fragment?: string;
}

/** Next's router starts listening after the page's first effects, and misses what they write. */
let waiting: (() => void)[] | null = [];

export function routerListens(): void {
  const changes = waiting ?? [];
  waiting = null;
  for (const change of changes) change();
}

/** Changes the page's address with no round trip. */
export function changeAddress(params: Params, options: Options = {}): void {
  if (waiting) {
    waiting.push(() => changeAddress(params, options));
    return;
  }
  const url = new URL(window.location.href);
  for (const [name, value] of Object.entries(params)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  url.hash = options.fragment ?? url.hash;
  if (url.href === window.location.href) return;
  window.history[options.replace ? "replaceState" : "pushState"](null, "", url);
}
