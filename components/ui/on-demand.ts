import { useEffect, useSyncExternalStore } from "react";

/** Script that a page needs only once somebody acts on it, such as a menu's. */
export class OnDemand<Module> {
  #loaded: Module | null = null;
  readonly #listeners = new Set<() => void>();

  constructor(private readonly fetchModule: () => Promise<Module>) {}

  /** Null if it could not be fetched, in which case the next call tries again. */
  load = async (): Promise<Module | null> => {
    this.#loaded ??= await this.fetchModule().catch(() => null);
    for (const listener of this.#listeners) listener();
    return this.#loaded;
  };

  read = (): Module | null => this.#loaded;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

/**
 * The module, once it is here. It is fetched when it is wanted, or else at the first key or press,
 * so that it is at hand even if the studio has stopped answering by then.
 */
export function useOnDemand<Module>(
  { load, read, subscribe }: OnDemand<Module>,
  isWanted: boolean,
): Module | null {
  const loaded = useSyncExternalStore(subscribe, read, () => null);
  useEffect(() => {
    if (loaded) return;
    if (isWanted) void load();
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    window.addEventListener("keydown", load, options);
    window.addEventListener("pointerdown", load, options);
    return () => listening.abort();
  }, [load, loaded, isWanted]);
  return loaded;
}
