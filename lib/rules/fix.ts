import { changeContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { applyEdits } from "@/lib/text/span";
import { type CheckOptions, checkContent } from "./check";
import type { Fix } from "./finding";

/** A guard against two fixes that undo each other. Real files settle in a handful of passes. */
const MAX_PASSES = 100;

export function applyFix(content: AgentContent, fix: Fix): AgentContent {
  const [file, ...rest] = content.files;
  switch (fix.kind) {
    case "text":
      return { ...content, files: [{ ...file, text: applyEdits(file.text, fix.edits) }, ...rest] };
    case "encoding":
      return { ...content, files: [{ ...file, encoding: fix.encoding }, ...rest] };
    case "field":
      return changeContent(content, fix.change);
    case "team":
      return content;
  }
}

/** Applies safe fixes until none is left. Gives `content` itself when there was none. */
export function fixAll(content: AgentContent, options: CheckOptions = {}): AgentContent {
  let current = content;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const fixed = applyFirstFix(current, options);
    if (!fixed) break;
    current = fixed;
  }
  return current;
}

/** One at a time, because mending one line can change how the next is read. */
function applyFirstFix(content: AgentContent, options: CheckOptions): AgentContent | null {
  for (const { fix } of checkContent(content, options)) {
    if (!fix?.safe) continue;
    const fixed = applyFix(content, fix);
    if (JSON.stringify(fixed) !== JSON.stringify(content)) return fixed;
  }
  return null;
}
