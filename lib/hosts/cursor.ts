import { COMMON_TOOLS } from "@/lib/agent/tools";
import { readDocumentedFrontmatter } from "./documented-frontmatter";
import { textOr } from "./field-types";
import { fileName, type HostFile } from "./host-file";
import type { HostView } from "./host-view";

const WRITING_TOOLS = COMMON_TOOLS.filter(({ access }) => access === "writes").map(
  ({ name }) => name,
);

const READ_ONLY_NOTE =
  "The agent has the shell (Bash), but only for commands that change nothing. Cursor's docs say that readonly stops file edits and commands that change state.";

/** Cursor documents every key as optional, so nothing is known to stop a file from loading. */
export function seeAsCursor(file: HostFile): HostView {
  const head = readDocumentedFrontmatter(file);
  const fields = head.ok ? head.fields : {};
  const notes = head.ok ? head.notes : [`${head.reason} No setting applies.`];
  const isReadOnly = fields.readonly === true;
  if (isReadOnly) notes.push(READ_ONLY_NOTE);
  return {
    loads: true,
    name: textOr(fields.name, fileName(file).replace(/\.md$/, "")),
    description: textOr(fields.description, ""),
    tools: null,
    denied: isReadOnly ? [...WRITING_TOOLS] : [],
    notes,
  };
}
