import type { AgentChange } from "@/lib/agent/agent";
import { changeContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { editRuns } from "./edit-runs";
import { followName } from "./file-name";

/** Applies the changes of an agent's form, in runs. */
export function fieldEditor(): (content: AgentContent, change: AgentChange) => AgentContent {
  const inRun = editRuns<AgentContent>();
  return (content, change) =>
    inRun(content, Object.keys(change).join(), (start) =>
      followName(start, changeContent(start, change)),
    );
}
