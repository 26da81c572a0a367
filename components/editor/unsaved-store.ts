import { parseKept } from "../ui/use-kept-state";
import type { Unsaved } from "./unsaved";

export interface UnsavedStore {
  keep(unsaved: Unsaved | null): void;
  /** Hands over, one at a time, what editors that are gone have kept for this design by now. */
  leftBehind(): Promise<() => Unsaved | null>;
}

const randomId = (): string => Math.random().toString(36).slice(2);
const THIS_TAB = `muster-tab-${randomId()}`;

/**
 * The other tabs that are open. Each saves its own text, and would clash with an earlier copy of
 * it that was saved from here. A tab shows itself by a lock, which the browser frees even in a crash.
 */
async function otherOpenTabs(): Promise<string[]> {
  try {
    const { held = [] } = await navigator.locks.query();
    const tabs = held.flatMap(({ name }) => name ?? []);
    if (!tabs.includes(THIS_TAB)) void navigator.locks.request(THIS_TAB, pageIsLeft);
    return tabs.filter((tab) => tab !== THIS_TAB);
  } catch {
    // With no locks every tab counts as gone, which may raise a conflict but loses nothing.
    return [];
  }
}

function pageIsLeft(): Promise<Event> {
  return new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
}

/** Text on its way to the server, kept in the browser under one key for each open editor. */
export function unsavedStore(designId: string): UnsavedStore {
  const prefix = `muster:unsaved:${designId}:`;
  const ownKey = `${prefix}${THIS_TAB}:${randomId()}`;

  function keep(unsaved: Unsaved | null): void {
    try {
      if (unsaved) localStorage.setItem(ownKey, JSON.stringify(unsaved));
      else localStorage.removeItem(ownKey);
    } catch {
      // Storage is full or switched off. The text is still on its way to the server.
    }
  }

  function otherKeys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(prefix) && key !== ownKey);
    } catch {
      return [];
    }
  }

  async function leftBehind(): Promise<() => Unsaved | null> {
    const open = await otherOpenTabs();
    const keys = otherKeys().filter((key) => !open.some((tab) => key.includes(`:${tab}:`)));
    if (keys.length === 0) return () => null;
    const { unsavedSchema } = await import("./unsaved");
    return () => {
      for (let key = keys.shift(); key; key = keys.shift()) {
        const unsaved = parseKept(localStorage.getItem(key), unsavedSchema);
        if (!unsaved) continue;
        // In this order, since storage may have no room for two copies.
        localStorage.removeItem(key);
        keep(unsaved);
        return unsaved;
      }
      return null;
    };
  }

  return { keep, leftBehind };
}
