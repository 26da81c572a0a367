import { type Frontmatter, parseRepaired } from "./claude-frontmatter";
import { type HostFile, whyNoFrontmatter } from "./host-file";
import { invalidYaml } from "./host-view";
import { fieldsOf, parseAsBun } from "./parse-yaml";

const FRONTMATTER = /^\uFEFF?---[ \t]*(|\n[\s\S]*?)\n---[ \t]*(?:\n|$)/;

/**
 * For a host that is only read about. Its documentation says "YAML" and no more, so a fault that
 * some host is known to repair gets a note, and only the rest are refused.
 */
export function readDocumentedFrontmatter(file: HostFile): Frontmatter & { body: string } {
  const text = file.text.replace(/\r\n?/g, "\n");
  const [whole = "", source] = FRONTMATTER.exec(text) ?? [];
  const body = text.slice(whole.length);
  if (source === undefined) return { ok: false, reason: whyNoFrontmatter(file), body };

  const strict = parseAsBun(source);
  if (strict.ok) return { ok: true, fields: fieldsOf(strict.value), notes: [], body };
  const repaired = parseRepaired(source);
  if (!repaired.ok) return { ok: false, reason: invalidYaml(strict.problem), body };
  const notes = ["The frontmatter is not valid YAML. Whether the host repairs it is not known."];
  return { ok: true, fields: fieldsOf(repaired.value), notes, body };
}
