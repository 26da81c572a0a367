import { readClaudeFrontmatter } from "./claude-frontmatter";
import { textOr } from "./field-types";
import type { HostFile } from "./host-file";
import { type HostView, refused } from "./host-view";
import { fieldsOf, parseAsJsYaml } from "./parse-yaml";

const MAX_NAME_LENGTH = 64;
const MAX_DESCRIPTION_LENGTH = 1024;
const FRONTMATTER = /^\uFEFF?---\r?\n([\s\S]*?)\n---/;

/**
 * Many hosts load skills, each with its own parser. A skill loads here when Claude Code, where
 * skills began, reads its description. The notes say where another host differs.
 */
export function seeAsSkillLoader(file: HostFile): HostView {
  const head = readClaudeFrontmatter(file);
  if (!head.ok) return refused(head.reason);
  const description = textOr(head.fields.description, "").trim();
  if (!description) return refused("There is no text for description.");

  const folder = file.path.split(/[/\\]/).at(-2) ?? "";
  const name = textOr(head.fields.name, "");
  const notes = [...head.notes];
  if (notes.length === 0 && !isReadStrictly(file.text)) {
    notes.push("A strict parser cannot read the frontmatter, so other hosts may skip the skill.");
  }
  if (file.text.startsWith("\uFEFF")) {
    notes.push("Codex and Gemini CLI skip a skill that starts with a byte-order mark.");
  }
  if (!name) notes.push("Gemini CLI and OpenCode skip a skill that has no name.");
  if (name && folder && name !== folder) {
    notes.push(`Claude Code calls the skill ${folder}, after its folder.`);
  }
  if (name.length > MAX_NAME_LENGTH) {
    notes.push(`Codex skips a skill whose name is over ${MAX_NAME_LENGTH} characters long.`);
  }
  if (description.length > MAX_DESCRIPTION_LENGTH) {
    notes.push("Codex cuts the description at 1,024 characters, and Claude Code at 1,536.");
  }
  // A skill runs with the tools of the session. `allowed-tools` approves some, and removes none.
  return { loads: true, name: name || folder, description, tools: null, denied: [], notes };
}

function isReadStrictly(text: string): boolean {
  const parsed = parseAsJsYaml(FRONTMATTER.exec(text)?.[1] ?? "");
  return parsed.ok && typeof fieldsOf(parsed.value).description === "string";
}
