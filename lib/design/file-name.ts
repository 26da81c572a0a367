import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { FORMATS } from "@/lib/formats/formats";

function pathFromName(content: AgentContent): string {
  return FORMATS[content.format].write(readContent(content).agent, "agent").files[0].path;
}

/** The same text, in the file that its format would give an agent of this name. */
export function fileUnderName(content: AgentContent): AgentContent {
  const [definition, ...rest] = content.files;
  return { ...content, files: [{ ...definition, path: pathFromName(content) }, ...rest] };
}

/** A file that was named after its agent follows a change of name. Any other keeps its own. */
export function followName(before: AgentContent, after: AgentContent): AgentContent {
  if (readContent(before).agent.name === readContent(after).agent.name) return after;
  return before.files[0].path === pathFromName(before) ? fileUnderName(after) : after;
}
