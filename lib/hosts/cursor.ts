import { readClaudeFrontmatter } from "./claude-frontmatter";
import { textOr } from "./field-types";
import type { HostView } from "./host-view";

export function seeAsCursor(text: string, path: string): HostView {
  const head = readClaudeFrontmatter(text);
  const fields = head.kind === "read" ? head.fields : {};
  return {
    loads: true,
    name: textOr(fields.name, path.replace(/^.*\/|\.md$/g, "")),
    description: textOr(fields.description, ""),
    tools: null,
    denied: fields.readonly === true ? ["Write", "Edit", "NotebookEdit"] : [],
    notes: [],
  };
}
