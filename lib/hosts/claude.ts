import { readClaudeFrontmatter } from "./claude-frontmatter";
import { grantClaudeTools } from "./claude-grant";
import { type HostView, refused } from "./host-view";

const MAX_NAME_LENGTH = 256;

export function seeAsClaude(text: string): HostView {
  const head = readClaudeFrontmatter(text);
  if (head.kind === "absent") {
    return refused("The file does not start with frontmatter between two --- lines.");
  }
  if (head.kind === "broken") return refused(`The frontmatter is not valid YAML: ${head.problem}.`);

  const { name, description } = head.fields;
  const where = head.endsMidLine ? " before the first ---, where the frontmatter ends" : "";
  if (!name || typeof name !== "string") return refused(`There is no text for name${where}.`);
  if (name.startsWith("-")) return refused("The name starts with a hyphen.");
  if (name.normalize("NFKC").includes(":")) return refused("The name contains a colon.");
  if (name.length > MAX_NAME_LENGTH) {
    return refused(`The name is longer than ${MAX_NAME_LENGTH} characters.`);
  }
  if (!description || typeof description !== "string") {
    return refused(`There is no text for description${where}.`);
  }

  const grant = grantClaudeTools(head.fields);
  const notes = [...grant.notes];
  if (head.endsMidLine) {
    notes.unshift("The frontmatter ends at a --- inside a line. The keys after it are not read.");
  }
  if (head.repaired) {
    notes.push("The frontmatter is not valid YAML. Claude Code repairs it; other tools may not.");
  }
  return { loads: true, name, description: description.replaceAll("\\n", "\n"), ...grant, notes };
}
