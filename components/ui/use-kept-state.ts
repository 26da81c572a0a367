import { useCallback, useMemo, useSyncExternalStore } from "react";

/** Such as a zod schema. It throws at what it cannot use. */
export interface Parser<T> {
  parse(kept: unknown): T;
}

// Where storage is full or switched off, the value still lasts until the page closes.
const unstored = new Map<string, string | null>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(key: string): string | null {
  try {
    return unstored.has(key)
      ? (unstored.get(key) ?? null)
      : (sessionStorage.getItem(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
}

function write(key: string, text: string | null): void {
  try {
    sessionStorage.setItem(key, text ?? "null");
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  for (const listener of listeners) listener();
}

export function parseKept<T>(text: string | null, schema: Parser<T>): T | null {
  try {
    return schema.parse(JSON.parse(text ?? ""));
  } catch {
    return null;
  }
}

/**
 * State that survives a reload and a closed tab. Null when unset. A new tab starts from the latest
 * value of any tab, and from its first change on keeps its own.
 */
export function useKeptState<T>(
  key: string,
  schema: Parser<T>,
): [T | null, (value: T | null) => void] {
  const text = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => null,
  );
  const value = useMemo(() => (text === null ? null : parseKept(text, schema)), [text, schema]);
  const set = useCallback(
    (next: T | null) => write(key, next === null ? null : JSON.stringify(next)),
    [key],
  );
  return [value, set];
}
