import { changeContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { applyEdits } from "@/lib/text/span";
import { type CheckOptions, checkContent } from "./check";
import type { Fix } from "./finding";
import { settle } from "./settle";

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
  return settle(content, (current) => checkContent(current, options), applyFix);
}
