import type { TeamContent } from "@/lib/formats/content";
import { encodeFile } from "@/lib/formats/encoding";
import { teamContentOf } from "@/lib/formats/team/team-content";
import { fail, ok, type Result } from "@/lib/result";
import type { TeamCheckOptions } from "@/lib/rules/team/check-team";
import { fixAllInTeam } from "@/lib/rules/team/fix-team";
import { rewriteFile, writeFiles } from "./write-files";

/** Applies the safe fixes to a team on disk. Gives its new content, and the paths that changed. */
export function fixBundle(
  { root, content, isArchived }: { root: string; content: TeamContent; isArchived: boolean },
  options: TeamCheckOptions,
): Result<{ content: TeamContent; changed: string[] }> {
  const { files, format } = fixAllInTeam(content, options);
  const before = new Map(content.files.map((file) => [file.path, file]));
  const changed = files.filter(({ path, text }) => before.get(path)?.text !== text);
  if (changed.length === 0) return ok({ content, changed: [] });
  if (isArchived) {
    return fail("forbidden", "A team inside a zip is not fixed.", "Unpack the zip first.");
  }

  const raw = changed.map((file) => ({ path: file.path, bytes: encodeFile(file) }));
  const created = writeFiles(
    root,
    raw.filter(({ path }) => !before.has(path)),
    { force: false },
  );
  if (!created.ok) return created;
  for (const { path, bytes } of raw.filter(({ path }) => before.has(path))) {
    const written = rewriteFile(root + path, bytes);
    if (!written.ok) return written;
  }
  // The disk has no sidecar, so a fix that the files cannot say has not happened.
  return ok({ content: teamContentOf(files, format), changed: raw.map(({ path }) => root + path) });
}
