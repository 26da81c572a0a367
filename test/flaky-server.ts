import { dequal } from "dequal";
import type { Saved } from "@/components/editor/autosave";
import type { AgentContent } from "@/lib/formats/content";
import { mergeContent } from "@/lib/release/merge-content";
import { ok, type Result } from "@/lib/result";

export const FATES = ["answered", "request lost", "answer lost"] as const;
export type Fate = (typeof FATES)[number];

/** Merges saves as `saveDraft` does, each only when the test delivers it, and as the test says. */
export function flakyServer(first: AgentContent) {
  const revisions = [first];
  const conflicts: AgentContent[] = [];
  const receipts = new Map<string, Saved>();
  const waiting: ((fate: Fate) => void)[] = [];
  const draft = () => ({ revision: revisions.length, content: revisions.at(-1) ?? first });

  function apply(baseRevision: number, sent: AgentContent): Saved {
    const key = JSON.stringify([baseRevision, sent]);
    const receipt = receipts.get(key);
    if (receipt) return receipt;
    const before = draft().content;
    const { ours, theirs, clean } = mergeContent(revisions[baseRevision - 1] ?? null, before, sent);
    const changed = !dequal(ours, before);
    if (changed) revisions.push(ours);
    if (!clean) conflicts.push(theirs);
    const merged = dequal(ours, sent) ? null : ours;
    const saved = { revision: revisions.length, merged, conflicted: !clean };
    if (changed || !clean) receipts.set(key, saved);
    return saved;
  }

  function save(baseRevision: number, sent: AgentContent): Promise<Result<Saved>> {
    return new Promise((resolve, reject) => {
      waiting.push((fate) => {
        const saved = fate === "request lost" ? null : apply(baseRevision, sent);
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
