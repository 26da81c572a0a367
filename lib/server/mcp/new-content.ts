import type { Content } from "@/lib/formats/content";
import { discover } from "@/lib/formats/discover";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { fail, ok, type Result } from "@/lib/result";
import { type GivenFile, rawFileOf } from "./given-files";

/** The one design that these files are. Text that does not parse is one too, if its format is plain. */
export function newContent(files: readonly GivenFile[], from?: AnyFormatId): Result<Content> {
  const named = new Set(files.map(({ path }) => path));
  const { found, teams, errors } = discover(files.map(rawFileOf), { from, named });
  const [content, ...others] = [...teams, ...found, ...errors].flatMap((it) => it.content ?? []);
  const stray = errors.find((error) => error.content === null);
  if (stray) {
    const remedy = "Mend it or leave it out. To save it as it is, name its `format`.";
    return fail("unreadable", `\`${stray.path}\`: ${stray.message}`, remedy);
  }
  if (content && others.length === 0) return ok(content);
  const message = `These files hold ${content ? others.length + 1 : "no"} designs.`;
  return fail("invalid", message, "Save one agent, or one team's files, in each call.");
}
