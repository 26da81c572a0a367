import { readClaudeFrontmatter } from "./claude-frontmatter";
import { grantClaudeTools } from "./claude-grant";
import { findBrokenHooks } from "./claude-hooks";
import { textOr } from "./field-types";
import type { HostFile } from "./host-file";
import { type HostView, refused } from "./host-view";

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_NAME_LENGTH = 256;

export function seeAsClaude(file: HostFile): HostView {
  if (isTooLarge(file.text)) return refused("The file is larger than 1 MB.");
  const head = readClaudeFrontmatter(file);
  if (!head.ok) return refused(head.reason);

  const name = textOr(head.fields.name, "");
  const description = textOr(head.fields.description, "").replaceAll("\\n", "\n");
  const fault =
    findBadName(name) ??
    (description ? findBrokenHooks(head.fields) : "There is no text for description.");
  if (fault) return refused([fault, ...head.notes].join(" "));

  const grant = grantClaudeTools(head.fields);
  return { loads: true, name, description, ...grant, notes: [...head.notes, ...grant.notes] };
}

function isTooLarge(text: string): boolean {
  // No character takes more than three bytes, which spares most files the encoding.
  return text.length * 3 > MAX_FILE_BYTES && new TextEncoder().encode(text).length > MAX_FILE_BYTES;
}

function findBadName(name: string): string | null {
  if (!name) return "There is no text for name.";
  if (name.startsWith("-")) return "The name starts with a hyphen.";
  if (name.length > MAX_NAME_LENGTH) return `The name is over ${MAX_NAME_LENGTH} characters long.`;
  return name.normalize("NFKC").includes(":") ? "The name contains a colon." : null;
}
