import { readDocumentedFrontmatter } from "./documented-frontmatter";
import { textOr } from "./field-types";
import { fileName, type HostFile } from "./host-file";
import { type HostView, refused } from "./host-view";
import { inMusterNames } from "./muster-names";

const MAX_PROMPT_LENGTH = 30_000;

export function seeAsCopilot(file: HostFile): HostView {
  const head = readDocumentedFrontmatter(file);
  if (!head.ok) return refused(head.reason);

  const { fields, notes } = head;
  const description = textOr(fields.description, "");
  if (!description.trim()) return refused("There is no text for description.");
  if (head.body.trim().length > MAX_PROMPT_LENGTH) {
    return refused("The prompt is over 30,000 characters long.");
  }
  if (fields["disable-model-invocation"] ?? fields.infer === false) {
    notes.push("It runs only when a person picks it.");
  }
  const name = textOr(fields.name, fileName(file).replace(/(\.agent)?\.md$/, ""));
  return { loads: true, name, description, tools: toolsOf(fields.tools), denied: [], notes };
}

function toolsOf(value: unknown): string[] | null {
  if (value === undefined || value === null) return null;
  const items: unknown[] = Array.isArray(value) ? value : textOr(value, "").split(",");
  const listed = items.map((item) => textOr(item, "").trim()).filter(Boolean);
  return listed.includes("*") ? null : inMusterNames("copilot", listed);
}
