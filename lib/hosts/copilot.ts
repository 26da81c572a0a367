import { readClaudeFrontmatter } from "./claude-frontmatter";
import { textOr } from "./field-types";
import { type HostView, refused } from "./host-view";
import { fromCopilot } from "./tool-names";

export function seeAsCopilot(text: string, path: string): HostView {
  const head = readClaudeFrontmatter(text);
  if (head.kind !== "read") return refused("The file does not start with readable frontmatter.");
  const { name, description, tools } = head.fields;
  if (!textOr(description, "")) return refused("There is no text for description.");
  const listed =
    tools === undefined
      ? null
      : (Array.isArray(tools) ? tools.map(String) : textOr(tools, "").split(","))
          .map((t) => t.trim())
          .filter(Boolean);
  return {
    loads: true,
    name: textOr(name, path.replace(/^.*\/|(\.agent)?\.md$/g, "")),
    description: textOr(description, ""),
    tools: !listed || listed.includes("*") ? null : [...new Set(listed.flatMap(fromCopilot))],
    denied: [],
    notes: [],
  };
}
