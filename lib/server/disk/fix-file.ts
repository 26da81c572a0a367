import type { AgentContent } from "@/lib/formats/content";
import { encodeFile } from "@/lib/formats/encoding";
import { fail, ok, type Result } from "@/lib/result";
import type { CheckOptions } from "@/lib/rules/check";
import { fixAll } from "@/lib/rules/fix";
import { rewriteFile } from "./write-files";

/** Applies the safe fixes to a definition on disk. Gives its new content, or null for no change. */
export function fixFile(
  { content, isArchived }: { content: AgentContent; isArchived: boolean },
  options: CheckOptions,
): Result<AgentContent | null> {
  const fixed = fixAll(content, options);
  const changed = fixed.files.filter((file) => {
    const before = content.files.find(({ path }) => path === file.path);
    return before?.text !== file.text || before.encoding !== file.encoding;
  });
  if (changed.length === 0) return ok(null);
  if (isArchived) {
    return fail("forbidden", "A file inside a zip is not fixed.", "Unpack the zip first.");
  }
  for (const file of changed) {
    const written = rewriteFile(file.path, encodeFile(file));
    if (!written.ok) return written;
  }
  return ok(fixed);
}
