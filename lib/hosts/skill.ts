import { readClaudeFrontmatter } from "./claude-frontmatter";
import { textOr } from "./field-types";
import { type HostView, refused } from "./host-view";

export function seeAsSkillLoader(text: string, path: string): HostView {
  const head = readClaudeFrontmatter(text);
  if (head.kind !== "read") return refused("The file does not start with readable frontmatter.");
  const description = textOr(head.fields.description, "").trim();
  if (!description) return refused("There is no text for description.");
  const name = textOr(head.fields.name, path.split("/").at(-2) ?? "");
  return { loads: true, name, description, tools: null, denied: [], notes: [] };
}
