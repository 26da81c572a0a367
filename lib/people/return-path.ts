const HERE = "http://studio.invalid";

export function signInPath(wanted: string | null): string {
  const next = returnPath(wanted);
  return next === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next })}`;
}

/** Where to go after signing in. Anything that a browser would read as another site is dropped. */
export function returnPath(wanted: unknown): string {
  if (typeof wanted !== "string" || !wanted.startsWith("/")) return "/";
  try {
    const { origin, pathname, search } = new URL(wanted, HERE);
    return origin === HERE && !pathname.startsWith("//") ? pathname + search : "/";
  } catch {
    return "/";
  }
}
