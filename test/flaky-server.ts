import { dequal } from "dequal";
import type { Saved } from "@/components/editor/autosave";
import type { Draft } from "@/lib/design/draft";
import type { Content } from "@/lib/formats/content";
import { mergeContent } from "@/lib/release/merge-content";
import { ok, type Result } from "@/lib/result";

export const FATES = ["answered", "request lost", "answer lost"] as const;
export type Fate = (typeof FATES)[number];

/** Merges saves as `saveDraft` does, each only when the test delivers it, and as the test says. */
export function flakyServer(first: Content) {
  const revisions = [first];
  const conflicts: Content[] = [];
  const receipts = new Map<string, Saved>();
  const waiting: ((fate: Fate) => void)[] = [];
  const draft = () => ({ revision: revisions.length, content: revisions.at(-1) ?? first });

  function apply(base: Draft, sent: Content): Saved {
    const key = JSON.stringify([base.revision, sent]);
    const receipt = receipts.get(key);
    if (receipt) return receipt;
    const before = draft().content;
    const { ours, theirs, clean } = mergeContent(base.content, before, sent);
    const changed = !dequal(ours, before);
    if (changed) revisions.push(ours);
    if (!clean) conflicts.push(theirs);
    const merged = dequal(ours, sent) ? null : ours;
    const saved = { revision: revisions.length, merged, conflicted: !clean };
    if (changed || !clean) receipts.set(key, saved);
    return saved;
  }

  function save(base: Draft, sent: Content): Promise<Result<Saved>> {
    return new Promise((resolve, reject) => {
      waiting.push((fate) => {
        const saved = fate === "request lost" ? null : apply(base, sent);
        if (saved && fate === "answered") resolve(ok(saved));
        else reject(new Error(fate));
      });
    });
  }

  function deliver(fate: Fate, position = 0): void {
    waiting.splice(position % waiting.length, 1)[0]?.(fate);
  }

  return { draft, conflicts, waiting, save, deliver };
}
