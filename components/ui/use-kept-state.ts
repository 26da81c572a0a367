import { useCallback, useMemo, useSyncExternalStore } from "react";
import type { z } from "zod";

// Where storage is full or switched off, the value still lasts until the page closes.
const unstored = new Map<string, string | null>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener("storage", listener);
  };
}

function read(key: string): string | null {
  try {
    return unstored.has(key) ? (unstored.get(key) ?? null) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  for (const listener of listeners) listener();
}

export function parseKept<T>(text: string | null, schema: z.ZodType<T>): T | null {
  try {
    return schema.parse(JSON.parse(text ?? ""));
  } catch {
    return null;
  }
}

/** State that survives a reload and a closed tab, and is the same in every tab. Null when unset. */
export function useKeptState<T>(
  key: string,
  schema: z.ZodType<T>,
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
