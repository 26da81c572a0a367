import { z } from "zod";
import { contentSchema } from "@/lib/formats/content";
import { parseKept } from "../ui/use-kept-state";

const unsavedSchema = z.object({
  baseRevision: z.number(),
  /** A save that was sent and never answered. */
  unanswered: contentSchema.nullable(),
  content: contentSchema,
});
export type Unsaved = z.infer<typeof unsavedSchema>;

export interface UnsavedStore {
  keep(unsaved: Unsaved | null): void;
  /** Hands over, one at a time, what other pages have kept for this design by now. */
  leftBehind(): () => Unsaved | null;
}

/** Text on its way to the server, kept in the browser under one key for each open editor. */
export function unsavedStore(designId: string): UnsavedStore {
  const prefix = `muster:unsaved:${designId}:`;
  const ownKey = prefix + Math.random().toString(36).slice(2);

  function keep(unsaved: Unsaved | null): void {
    try {
      if (unsaved) localStorage.setItem(ownKey, JSON.stringify(unsaved));
      else localStorage.removeItem(ownKey);
    } catch {
      // Storage is full or switched off. The editor still warns before the page is closed.
    }
  }

  function otherKeys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(prefix) && key !== ownKey);
    } catch {
      return [];
    }
  }

  function leftBehind(): () => Unsaved | null {
    const keys = otherKeys();
    return () => {
      for (let key = keys.shift(); key; key = keys.shift()) {
        const unsaved = parseKept(localStorage.getItem(key), unsavedSchema);
        if (!unsaved) continue;
        keep(unsaved);
        localStorage.removeItem(key);
        return unsaved;
      }
      return null;
    };
  }

  return { keep, leftBehind };
}
