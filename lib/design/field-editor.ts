import type { AgentChange } from "@/lib/agent/agent";
import { changeContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { followName } from "./file-name";

/**
 * Applies a form's changes. A run of changes to one field is each applied to the text from before
 * the run, so the states on the way leave no trace: a field that is cleared and typed again, or a
 * choice that is taken back, gives the same bytes.
 */
export function fieldEditor(): (content: AgentContent, change: AgentChange) => AgentContent {
  let run: { fields: string; start: AgentContent; latest: AgentContent } | null = null;
  return (content, change) => {
    const fields = Object.keys(change).join();
    const start = run?.latest === content && run.fields === fields ? run.start : content;
    run = { fields, start, latest: followName(start, changeContent(start, change)) };
    return run.latest;
  };
}
